//! Text that the app chooses. `_` is a blank to fill; every language has them in the same order.

use super::Translations;

macro_rules! phrases {
    ($($name:ident: $english:literal, $chinese:literal;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Phrase { $($name),+ }

        pub static PHRASES: Translations = [concat!($($english, "\n"),+), concat!($($chinese, "\n"),+)];
    };
}

phrases! {
    Variable: "Variable", "可变难度";
    Classic: "Classic", "经典";
    Twin: "Twin", "双生";
    Easy: "Easy", "简单";
    Normal: "Normal", "正常";
    Hard: "Hard", "困难";
    Hell: "Hell", "地狱";
    Chaos: "Chaos", "混沌";
    Up: "up", "上";
    Right: "right", "右";
    Down: "down", "下";
    Left: "left", "左";
    ModeIs: "_ _×_", "_ _×_";

    // The main screen
    Undo: "Undo", "撤销";
    Redo: "Redo", "重做";
    Hint: "Hint", "提示";
    Stop: "Stop", "停止";
    StepBack: "Back", "上一步";
    StepForward: "Next", "下一步";
    Play: "Play", "播放";
    Pause: "Pause", "暂停";
    TakeOver: "Take over", "从这里接手";
    TryAgain: "Try again from here", "从这里重来";
    MoveOf: "Move _ of _", "第 _ 步，共 _ 步";
    YouWin: "You win!", "大吉大利，今晚吃鸡！";
    NoMovesLeft: "No moves left. Try again!", "再接再厉，永不放弃！";
    GameEnded: "You ended this game.", "本局已结束。";
    ResultIs: "Score _ · top tile _ · moves _", "得分 _ · 最大方块 _ · 步数 _";
    Assisted: "Assisted", "用过辅助";
    Practice: "Practice", "练习";
    ReplayBadge: "Replay", "回放";
    NoRecord: "_: no record", "_：不计入纪录";

    // For screen readers
    Empty: "empty", "空";
    ListComma: ", ", "、";
    Moved: "Moved _.", "向_移动。";
    Merged: " Merged _.", "合成 _。";
    Spawned: " New _ at row _, column _.", "新方块 _ 在第 _ 行第 _ 列。";
    Blocked: "Nothing moves that way.", "这个方向无法移动。";
    Undone: "Undone. Back at move _.", "已撤销，回到第 _ 步。";
    Started: "New game.", "新游戏。";
    Resumed: "Your game, at move _.", "你的对局，第 _ 步。";
    ReplayAt: "Replay, at move _.", "回放，第 _ 步。";
    OddsOf: ", _: _", "，_：_";
    HintIs: "Hint: move _.", "提示：向_移动。";
    AutoplayStarted: "Autoplay started. Any move stops it.", "自动玩已开始，任意移动即可停止。";
    AutoplayStopped: "Autoplay stopped.", "自动玩已停止。";

    // The menu
    Menu: "Menu", "菜单";
    Games: "Games and records", "对局与纪录";
    Settings: "Settings", "设置";
    Help: "How to play", "玩法";
    Review: "Review", "复盘";
    GoalIs: "Make _ to win. Your current game is kept when you switch.", "合成 _ 即获胜。切换时会保留当前对局。";
    TopTen: "Top ten · _", "前十名 · _";
    PlayedAndWon: "Played _ · won _", "已玩 _ 局 · 获胜 _ 局";
    Current: "Current", "当前";
    Won: "Won", "已获胜";
    Finished: "Finished", "已结束";
    Resume: "Resume", "继续";
    Open: "Open", "打开";
    Delete: "Delete", "删除";

    // Review
    Agreed: "_% of the moves agreed with the coach.", "_% 的走法与教练一致。";
    MistakeCount: "Mistakes: _", "失误：_ 次";
    MistakeAt: "Move _ · mistake", "第 _ 步 · 失误";
    SlipAt: "Move _ · small slip", "第 _ 步 · 小失误";
    CoachPrefers: "The move went _; the coach prefers _.", "这步向_，教练建议向_。";

    // Notices
    BadRules: "Bad link: “rules” must be variable, classic or twin.", "链接有误：“rules”只能是 variable、classic 或 twin。";
    BadSize: "Bad link: “size” must be a whole number from 3 to 6.", "链接有误：“size”必须是 3 到 6 的整数。";
    BadLevel: "Bad link: “level” must be a whole number from 0 to 100.", "链接有误：“level”必须是 0 到 100 的整数。";
    BadSeed: "Bad link: “seed” must be a whole number from 0 to 18446744073709551615.", "链接有误：“seed”必须是 0 到 18446744073709551615 的整数。";
    BadBoard: "Bad link: “board” must be 9, 16, 25 or 36 numbers with commas between, each 0 or a power of two from 2 to 1073741824, and not all 0.", "链接有误：“board”必须是用逗号分隔的 9、16、25 或 36 个数，每个数是 0 或 2 到 1073741824 之间的 2 的幂，且不能全是 0。";
    BoardIsNotSize: "Bad link: “board” must have “size” × “size” numbers.", "链接有误：“board”必须有“size”×“size”个数。";
    BadLanguage: "Bad link: “lang” must be en or zh.", "链接有误：“lang”只能是 en 或 zh。";
    ReplayCutShort: "This replay link is cut short. Ask for the whole link.", "回放链接（replay）不完整，请让对方重发完整链接。";
    ReplayDamaged: "This replay link is damaged. Ask for it to be shared again.", "回放链接（replay）已损坏，请让对方重新分享。";
    ReplayNewer: "This replay link is from a newer version. Reload to update, then open it again.", "回放链接（replay）来自较新版本，请刷新页面后再打开。";
    ReplayTooLong: "This replay link is too long. The limit is _ moves.", "回放链接（replay）过长，上限为 _ 步。";
    GameOutgrewLimit: "You can play on, but only the first _ moves can be saved or shared.", "可以继续玩，但只能保存或分享前 _ 步。";
    LinkCopied: "Link copied.", "链接已复制。";
    StorageBlocked: "This browser blocks storage, so the game cannot save. You can still play, share and export a backup.", "浏览器禁用了存储，无法保存。你仍可以继续玩、分享和导出备份。";
    StorageFull: "Storage is full, so the game cannot save. Your last save is kept, and saving resumes when there is room.", "存储空间已满，无法保存。上次的存档仍在，有空间后会恢复保存。";
    SavingAgain: "Saving works again.", "已恢复保存。";
    SaveDamaged: "Some saved data was damaged and has been set aside. The rest is intact.", "部分存档已损坏，已另行保留。其余内容完好。";
    SaveNewer: "Some saved data is from a newer version and was left untouched. Reload to update.", "部分存档来自较新版本，未作改动。请刷新页面。";
    Forked: "Another tab also played this game. Both are in your list of games.", "另一个标签页也玩了这一局，两份都已保留在对局列表中。";
    GameGone: "That game is no longer stored.", "该对局已不在存档中。";
    Deleted: "Games deleted: _.", "已删除 _ 局。";
    Imported: "Backup imported. Games added or updated: _.", "备份已导入，新增或更新了 _ 局。";
    NotABackup: "That file is not a 2048 Dial backup. Nothing was changed.", "该文件不是 2048 Dial 的备份，未作改动。";
    BackupTooLarge: "That file is over _ MB, too large to be a backup. Nothing was changed.", "该文件超过 _ MB，不可能是备份，未作改动。";
    BackupUnreadable: "That file could not be read. Nothing was changed.", "无法读取该文件，未作改动。";
    BackupCutShort: "That backup is cut short: its last line should be “end”. Nothing was changed.", "该备份不完整：最后一行应为“end”，未作改动。";
    BackupNewer: "That backup is from a newer version. Reload to update. Nothing was changed.", "该备份来自较新版本，请刷新页面。未作改动。";
    BackupLineDamaged: "Line _ of that backup is damaged. Delete it to import the rest. Nothing was changed.", "备份的第 _ 行已损坏，删除该行即可导入其余内容。未作改动。";
    BackupLineTooLong: "Line _ of that backup is too long. Delete it to import the rest. Nothing was changed.", "备份的第 _ 行过长，删除该行即可导入其余内容。未作改动。";
    CoachFailed: "The coach could not start. You can play on.", "教练无法启动。你可以继续玩。";
}
