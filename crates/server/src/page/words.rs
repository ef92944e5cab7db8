//! The pages' wording, in English and Chinese.

use dial2048_core::rules::{Band, RuleSet};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    English,
    Chinese,
}

macro_rules! words {
    ($($name:ident($($blank:ident),*): $english:literal, $chinese:literal;)+) => {
        impl Language {
            $(pub fn $name(self $(, $blank: impl std::fmt::Display)*) -> String {
                match self {
                    Self::English => format!($english),
                    Self::Chinese => format!($chinese),
                }
            })+
        }
    };
}

words! {
    code(): "en", "zh";
    tag(): "en", "zh-CN";
    own_name(): "English", "中文";
    standings(): "Standings", "排行榜";
    daily(): "Daily", "每日挑战";
    contest(): "Contest", "比赛";
    contests(): "Contests", "比赛";
    all_time(): "All time", "总榜";
    today(): "Today", "今天";
    yesterday(): "Yesterday", "昨天";
    players(count): "{count} players", "{count} 名玩家";
    one_player(): "1 player", "1 名玩家";
    not_open(): "Not open yet", "尚未开始";
    open(): "Open", "进行中";
    closed(): "Closed", "已结束";
    rank(): "Rank", "名次";
    name(): "Name", "名字";
    score(): "Score", "得分";
    tile(): "Top tile", "最大方块";
    moves(): "Moves", "步数";
    watch(): "Watch the replay", "观看回放";
    own_rank(rank, total): "Rank {rank} of {total}", "第 {rank} 名，共 {total} 名";
    not_listed(): "That name is not in this table.", "榜上没有这个名字。";
    empty(): "No results yet.", "还没有成绩。";
    how_to_post(): "Finish a game and press Post.", "完成一局后点“上榜”。";
    no_more(): "The table ends before here.", "后面没有更多成绩了。";
    withheld(): "Replays appear when the contest closes.", "比赛结束后公开回放。";
    see_the_top(): "From the top", "从榜首看起";
    previous(): "Previous", "上一页";
    next(): "Next", "下一页";
    play(): "Play", "开始游戏";
    join(): "Join", "参加";
    scan(): "Scan to join", "扫码参加";
    same_tiles(): "Same tiles for all. 500 moves. The first attempt counts.",
        "方块人人相同，限 500 步，以首次成绩为准。";
    local_only(): "Only this computer can open this code. For phones, start the server with",
        "此二维码只能在本机打开。要让手机参加，启动服务器时请加上";
    rules(): "Rules", "规则";
    size(): "Size", "尺寸";
    band(): "Lowest level", "最低难度";
    any_band(): "Any", "不限";
    other_tables(): "Other tables", "其他榜单";
    download(): "Download CSV", "下载 CSV";
    pause(): "Pause updates", "暂停刷新";
    resume(): "Resume updates", "恢复刷新";
    credit(): "2048 is by Gabriele Cirulli.", "2048 的作者是 Gabriele Cirulli。";
    bad_address(): "There is nothing at this address.", "这个地址没有内容。";
    unavailable(): "The standings are unavailable. Trying again…", "排行榜暂时无法显示，正在重试…";
}

impl Language {
    /// From a tag such as `en` or `zh-CN`.
    pub fn named(tag: &str) -> Option<Self> {
        let code = tag.split('-').next()?;
        [Self::English, Self::Chinese].into_iter().find(|it| it.code().eq_ignore_ascii_case(code))
    }

    pub const fn other(self) -> Self {
        match self {
            Self::English => Self::Chinese,
            Self::Chinese => Self::English,
        }
    }

    pub const fn rule_set(self, rules: RuleSet) -> &'static str {
        let names = match rules {
            RuleSet::Variable => ["Variable", "可变难度"],
            RuleSet::Classic => ["Classic", "经典"],
            RuleSet::Twin => ["Twin", "双生"],
            RuleSet::Sprint => ["Sprint", "冲刺"],
            _ => [rules.name(); 2],
        };
        names[self as usize]
    }

    pub const fn band_name(self, band: Band) -> &'static str {
        let names = match band {
            Band::Easy => ["Easy", "简单"],
            Band::Normal => ["Normal", "正常"],
            Band::Hard => ["Hard", "困难"],
            Band::Hell => ["Hell", "地狱"],
            Band::Chaos => ["Chaos", "混沌"],
        };
        names[self as usize]
    }
}

/// With commas between thousands, as in the game.
pub fn number(value: u64) -> String {
    match value {
        ..1000 => value.to_string(),
        _ => format!("{},{:03}", number(value / 1000), value % 1000),
    }
}
