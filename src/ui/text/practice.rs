//! Playing 24, and worksheets.

use niu24::twenty_four::{Level, Op};

use super::{Lang, plural};

texts! {
    how_to_play() => "How to play", "玩法";
    tap_help() =>
        "Tap a number, an operator and another number, and the two merge into their result. Or type the whole expression.",
        "依次点一个数、一个运算符和另一个数，两个数就合成运算结果；也可以直接输入整个算式。";
    type_answer() => "Or type your answer", "或输入算式";
    check() => "Check", "提交";
    undo() => "Undo", "撤销";
    hint() => "Hint", "提示";
    no_solution() => "No solution", "无解";
    right() => "Right!", "答对了！";
    unreadable() => "Can’t read that", "没看懂";
    wrong() => "Not yet", "还不对";
    rightly_impossible() => "This hand has no solution.", "这手牌确实无解。";
    wrongly_impossible() => "This hand does have a solution.", "这手牌其实有解。";
    cannot_judge_yet() => "Your claim will be judged as soon as the solver has its verdict.", "求解器得出结论后就会判定。";
    all_solutions() => "Every distinct solution", "全部不同的解法";
    yours() => "yours", "你的解法";

    still_possible() => "It can be done from here.", "从现在的局面能算出来。";
    dead_end() => "It cannot be done from here. Undo a step.", "从现在的局面算不出来了，请撤销一步。";
    last_step_makes() => "For the last step, make ", "最后一步之前，先凑出 ";
    and() => " and ", " 和 ";
    next_step() => "Begin with ", "先算 ";
    the_answer() => "The answer: ", "答案：";

    level() => "Level", "难度";
    grading() => "Grading the hands…", "正在给牌型分级…";
    deal_unsolvable() => "Also deal hands with no solution", "也发无解的牌";
    no_hand_fits() => "No hand fits these rules and this level.", "没有符合这些规则和难度的牌。";
    all_played() => "You have played every hand that fits, so they now come round again.", "符合条件的牌都练过了，下面开始重复。";
    streak() => "Streak", "连对";
    best_streak() => "Best streak", "最高连对";
    best_time() => "Best time", "最快用时";
    seconds(seconds: String) => "{seconds} s", "{seconds} 秒";
    streak_help() =>
        "A hint, looking the hand up, skipping it or a wrong “no solution” ends the streak. Each level and set of rules has its own best time.",
        "看提示、查答案、跳过或误判无解，连对就会中断。最快用时按难度和规则分别记录。";
    for_fun() =>
        "You have played this hand before or had help with it, so it does not count towards your scores.",
        "这手牌你练过，或看过提示、答案，不计入成绩。";
    settings_wait() => "The new settings start with the next hand.", "新设置从下一手牌开始生效。";
    streak_of(streak: u32) => "Streak {streak}", "连对 {streak}";
    not_scored() => "Not scored", "不计成绩";
    restore_scores() => "Restore scores", "恢复成绩";
    show_timer() => "Show the timer", "显示计时";
    clear_scores() => "Clear scores", "清除成绩";

    worksheet() => "Worksheet", "练习卷";
    make_worksheet() => "Print a worksheet", "打印练习卷";
    puzzle_count() => "Puzzles", "题数";
    print() => "Print", "打印";
    new_sheet() => "New sheet", "换一份";
    too_few_hands(found: usize, wanted: usize) where s = plural(found) =>
        "You asked for {wanted} puzzles, but these rules and this level have only {found} hand{s}.",
        "符合这些规则和难度的牌只有 {found} 种，不够 {wanted} 题。";
    name_and_date() => "Name ______________  Date __________", "姓名 ______________  日期 __________";
    answers() => "Answers", "参考答案";
    answers_help() => "One solution for each puzzle. Many have others too.", "每题只给出一种解法，答案可能不止一种。";
    sheet_source(level: String, seed: u64) => "Niu24 · {level} · sheet {seed}", "Niu24 · {level} · 卷号 {seed}";
}

impl Lang {
    pub fn level_option(self, level: Option<Level>) -> String {
        let names = self.pick(
            ["Any level", "Easy", "Medium", "Hard", "Expert"],
            ["不限难度", "简单", "中等", "困难", "高手"],
        );
        names[level.map_or(0, |level| level as usize + 1)].into()
    }

    pub fn op_name(self, op: Op) -> String {
        self.pick(["plus", "minus", "times", "divided by"], ["加", "减", "乘", "除以"])[op as usize]
            .into()
    }
}
