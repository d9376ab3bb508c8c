//! The simulation and its charts.

use std::cmp::Ordering;

use niu24::model::simulation::{Heading, Topic};
use niu24::simulation::ChiSquare;

use super::{Lang, plural};
use niu24::format::{decimal, grouped, share};

texts! {
    simulation() => "Simulation", "模拟发牌";
    start() => "Start", "开始";
    pause() => "Pause", "暂停";
    resume() => "Resume", "继续";
    reset() => "Reset", "重置";
    new_run() => "New run", "新一轮";
    deal_count(count: u64) => "Deal {count}", "发 {count} 次";
    full_speed() => "Full speed", "全速";
    trials() => "Trials", "试验次数";
    trials_of(done: String, all: String) => "{done} of {all}", "{done} / {all} 次";
    time_left(time: String) => "{time} left", "还需 {time}";
    last_deal() => "Last deal", "最近一手";
    estimate_after(label: &str, trials: String, share: String) =>
        "{label}: {share}. Trials: {trials}.", "{trials} 次试验后，{label}的估计值为 {share}。";
    simulation_failed() =>
        "A worker could not be loaded or has died. The results so far are kept.",
        "后台线程未能加载或已中断，已有的结果仍然保留。";
    other_sampler(theirs: u32, ours: u32) =>
        "This link was made with version {theirs} of the sampler and this is version {ours}, so its seed will deal other cards.",
        "此链接由第 {theirs} 版抽样器生成，当前是第 {ours} 版，同一个种子会发出不同的牌。";

    run_settings() => "Run settings", "模拟设置";
    stop_at_precision() => "Stop early at", "达到精度即停";
    no_precision() => "Never", "不启用";
    seed() => "Seed", "随机种子";
    workers() => "Workers", "线程数";
    seed_help() =>
        "The same seed and number of trials give the same results on any device, with any number of workers. A precision applies to the 95% interval of the charted row.",
        "种子和试验次数相同，在任何设备上、用任意线程数，结果都完全一样。精度指图中所选结果的 95% 区间。";

    outcome() => "Outcome", "结果";
    exact() => "Exact", "精确值";
    estimate() => "Estimate", "估计值";
    interval() => "95% interval", "95% 区间";
    distance() => "Off by", "偏差";
    hits(hits: u64) where s = plural(hits.min(2) as usize), hits = grouped(hits) => "{hits} hit{s}", "{hits} 次";
    table_help() =>
        "Choose a row to chart it. “Off by” is the estimate’s distance from exact in standard errors, and lies within ±2 about 19 times in 20.",
        "点一行即可在图中查看。“偏差”是估计值与精确值相差几个标准误，大约 20 次里有 19 次在 ±2 以内。";
    undecided_trials(count: String) =>
        "Undecided hands, counted in neither row: {count}.", "有 {count} 手牌未能判定，不计入任何一行。";
    save_run() => "Save the run as CSV", "导出本轮 CSV";

    save_chart(title: &str) => "Save “{title}”", "保存“{title}”";
    chart_help() => "Point, touch or use the arrow keys to read values.", "悬停、触摸或按方向键可读出数值。";
    convergence_of(label: &str) => "{label}: estimate by trials", "{label}：估计值的收敛";
    band() => "95% band", "95% 范围";
    press_start() =>
        "Press Start to deal real hands and watch the estimate close in on the exact value.",
        "点“开始”，一手一手地发牌，看估计值怎样逼近精确值。";
    estimate_at(trials: String, share: String, low: String, high: String) =>
        "At trial {trials}: {share} (95% interval {low} to {high}).", "第 {trials} 次试验：{share}（95% 区间 {low} 至 {high}）。";
    band_help() =>
        "The band holds for each point by itself, so one path may well stray from it now and then.",
        "95% 是对每一个点单独而言的，所以一条曲线偶尔越出范围很正常。";
    error_title() => "Error by trials", "误差与试验次数";
    actual_error() => "Distance from exact", "实际误差";
    typical_error() => "Standard error, ∝ 1/√n", "标准误，∝ 1/√n";
    error_at(trials: String, actual: String, typical: String) =>
        "At trial {trials}: off by {actual}; standard error {typical}.", "第 {trials} 次试验：误差 {actual}，标准误 {typical}。";
    error_summary() =>
        "The error follows the 1/√n line: each further digit of accuracy costs a hundred times the trials.",
        "误差大致沿 1/√n 线下降：每多一位精度，就要多做一百倍的试验。";
    bars_title() => "Observed and exact", "观察值与精确值";
    bar_at(label: &str, seen: String, exact: String) =>
        "{label}: {seen} observed, {exact} exact.", "{label}：观察值 {seen}，精确值 {exact}。";
    bars_summary(label: &str, gap: String) => "The widest gap is {gap}, for “{label}”.", "差距最大的是“{label}”，相差 {gap}。";

    many_runs() => "Many runs", "多轮对比";
    many_runs_of(label: &str) => "{label}: independent runs", "{label}：多轮独立模拟";
    many_runs_help() =>
        "Repeat the experiment a hundred times to see what “95%” means.", "把实验独立重复一百轮，看看“95%”是什么意思。";
    dealing() => "Dealing…", "正在发牌…";
    covering() => "Interval covers exact", "区间盖住精确值";
    missing() => "Interval misses", "区间没盖住";
    coverage(trials: String, covering: usize, runs: u64) =>
        "At trial {trials}, {covering} of {runs} intervals cover the exact value; about 95 are expected to.",
        "第 {trials} 次试验时，{runs} 个区间中有 {covering} 个盖住了精确值，理论上约为 95 个。";
}

impl Lang {
    pub fn topic(self, topic: Topic) -> String {
        let of_seat = |seat, event| self.seat_event(self.seat_name(seat), event);
        match topic {
            Topic::Solvable => self.solvable_row(),
            Topic::Unsolvable => self.unsolvable_row(),
            Topic::Category(category) => self.category(category),
            Topic::NiuEightOrNine => self.niu_eight_or_nine(),
            Topic::NiuOneToSeven => self.niu_one_to_seven(),
            Topic::Duel(seat, Ordering::Greater) => of_seat(seat, self.wins()),
            Topic::Duel(seat, Ordering::Equal) => of_seat(seat, self.draws()),
            Topic::Duel(seat, Ordering::Less) => of_seat(seat, self.loses()),
            Topic::Best(seat) => of_seat(seat, self.is_best()),
        }
    }

    pub fn heading(self, heading: Heading) -> String {
        match heading {
            Heading::Results => self.results(),
            Heading::EveryCategory => self.every_category(),
            Heading::UsualGroups => self.usual_groups(),
            Heading::AgainstBanker(seat) => self.against_banker(self.seat_name(seat)),
            Heading::BestHand => self.best_hand(),
        }
    }

    /// A short label for 10 to this power.
    pub fn power_of_ten(self, exponent: i32) -> String {
        let exponent = exponent.clamp(0, 12) as usize;
        let (group, units) =
            self.pick((3, &["", "k", "M", "B", "T"][..]), (4, &["", "万", "亿", "万亿"]));
        format!("1{}{}", "0".repeat(exponent % group), units[exponent / group])
    }

    pub fn speed(self, per_second: f64) -> String {
        let (unit, name) = self.pick((1e6, " million"), (1e4, " 万"));
        let amount = if per_second < 1e6 {
            grouped(per_second as u64) + self.pick("", " ")
        } else {
            decimal(per_second / unit, self.pick(1, 0)) + name
        };
        say!(self, "{amount} a second", "每秒 {amount}次")
    }

    pub fn chi_square_result(self, test: &ChiSquare) -> String {
        let (statistic, degrees) = (decimal(test.statistic, 1), test.degrees_of_freedom);
        let s = plural(degrees);
        // The test is an approximation, so its extremes are not worth more digits.
        let how_often = match test.p_value {
            ..0.001 => say!(self, "under 0.1%", "不到 0.1%"),
            0.99.. => say!(self, "over 99%", "超过 99%"),
            p => share(p, 0),
        };
        let verdict = if test.p_value < 0.01 {
            self.pick("That is unusual; try another seed.", "这不太寻常，可以换个种子再试。")
        } else {
            self.pick("That is nothing unusual.", "这很正常。")
        };
        say!(
            self,
            "Chi-square test of the whole table: χ² = {statistic} with {degrees} degree{s} of freedom, rare outcomes pooled. A fair dealer would be at least this far from exact in {how_often} of runs. {verdict}",
            "整张表的卡方检验：χ² = {statistic}，自由度 {degrees}（罕见结果已合并）。发牌公平时，偏离精确值达到这个程度的概率为 {how_often}。{verdict}"
        )
    }
}
