//! Fixed text. In index.html, `data-text="name"` sets an element's text and `data-label="name"`
//! its accessible name.

use super::Translations;

macro_rules! labels {
    ($($name:literal: $english:literal, $chinese:literal;)+) => {
        pub static LABEL_NAMES: &str = concat!($($name, "\n"),+);
        pub static LABELS: Translations = [concat!($($english, "\n"),+), concat!($($chinese, "\n"),+)];
    };
}

labels! {
    // The main screen
    "score": "Score", "得分";
    "best": "Best", "最高分";
    "base": "Base", "基础分";
    "bonus": "Bonus", "奖励";
    "moves": "Moves", "步数";
    "menu": "Menu", "菜单";
    "board": "Board. The arrow keys move the tiles.", "棋盘。用方向键移动方块。";
    "cells": "Tiles on the board", "棋盘上的方块";
    "difficulty": "Difficulty", "难度";
    "odds": "Odds of each new tile", "新方块的概率";
    "no-dial": "Fixed odds, so the dial is off", "概率固定，难度不可调";
    "intro": "Join equal tiles with the arrow keys or a swipe. Turn the dial whenever you dare.", "用方向键或滑动来合并相同的方块，随时都能调整难度。";
    "new": "New", "新游戏";
    "bring-back": "Back to last game", "返回上一局";
    "keep-going": "Keep going", "继续挑战";
    "player": "Your name", "你的名字";
    "review": "Review", "复盘";
    "share": "Share", "分享";
    "scrub": "Position in the replay", "回放进度";
    "challenge": "Challenge", "同局挑战";
    "close-replay": "Close the replay", "关闭回放";
    "dismiss": "Dismiss", "知道了";
    "undelete": "Undo", "撤销";

    // The menu
    "back": "Back to the menu", "返回菜单";
    "close": "Close", "关闭";
    "end": "End game", "结束本局";
    "autoplay": "Autoplay", "自动玩";
    "speed": "Autoplay speed", "自动玩速度";
    "slow": "Slow", "慢速";
    "normal": "Normal speed", "常速";
    "fast": "Fast", "快速";
    "max": "Top speed", "极速";
    "link": "Link to replay this game", "本局的回放链接";
    "rules": "Rules", "规则";
    "variable": "Variable", "可变难度";
    "variable-is": "The dial sets the odds and the bonus.", "难度决定概率和奖励。";
    "classic": "Classic", "经典";
    "classic-is": "2048 as everybody knows it.", "大家熟悉的 2048。";
    "twin": "Twin", "双生";
    "twin-is": "Two new tiles a move, even a blocked one.", "每步出两个新方块，推不动也会出。";
    "size": "Size", "棋盘大小";
    "games": "Games and records", "对局与纪录";
    "settings": "Settings", "设置";
    "help": "How to play", "玩法";

    // Games and records
    "name": "Name", "名字";
    "tile": "Tile", "最大方块";
    "levels": "Level", "难度";
    "no-records": "Games played without undo, hint or autoplay appear here.", "未使用撤销、提示或自动玩的对局会出现在这里。";
    "recent": "Recent games", "最近对局";
    "no-games": "None yet. Make a move!", "还没有对局，走一步吧！";
    "backup": "Backup", "备份";
    "backup-is": "Games live only in this browser. Safari erases them after a week without a visit.", "对局只保存在此浏览器中。若一周未访问，Safari 会清除存档。";
    "export": "Export", "导出";
    "import": "Import", "导入";

    // Settings
    "theme": "Theme", "主题";
    "system": "Automatic", "跟随系统";
    "light": "Light", "浅色";
    "dark": "Dark", "深色";
    "traditional": "Traditional", "传统";
    "language": "Language", "语言";
    "sound": "Sound", "声音";
    "vibration": "Vibration", "振动";
    "shortcuts": "Single-key shortcuts", "单键快捷键";

    // How to play
    "help-move": "Swipe, or press the arrow keys, to slide every tile. Equal tiles merge. Make 2048 (256 on 3×3) to win, then keep going until the board locks.", "滑动屏幕或按方向键来移动所有方块，相同的方块会合并。合成 2048（3×3 为 256）即获胜，之后可以一直玩到无路可走。";
    "help-dial": "Turn the dial at any moment. Higher levels bring bigger, more awkward tiles, and each new tile pays a bonus of up to 200% of its value. The odds under the dial are exact.", "你可以随时调整难度。难度越高，新方块越大、越难处理，而每个新方块的奖励最高可达其数值的 2 倍。滑杆下方显示的是准确的概率。";
    "help-keep": "Every game is saved as you play. Undo, Hint and Autoplay keep a game out of the records.", "每一局都会随时保存。使用撤销、提示或自动玩的对局不计入纪录。";
    "help-share": "Share makes a replay link. A friend can watch it, take over, or press Challenge to start with the same tiles.", "“分享”会生成回放链接。朋友可以观看、接手，或点“同局挑战”用相同的方块开局。";
    "key-move": "Move", "移动";
    "key-undo": "Undo", "撤销";
    "key-redo": "Redo", "重做";
    "key-hint": "Hint", "提示";
    "credit": "Based on 2048 by Gabriele Cirulli.", "改编自 Gabriele Cirulli 的 2048。";

    // Review
    "reviewing": "The coach is going through the game.", "教练正在复盘。";
    "cancel": "Cancel", "取消";
    "chart": "Score and level over the game, with mistakes marked", "整局的得分与难度曲线，并标出失误";
    "costliest": "Costliest moves", "代价最大的几步";
}
