//! A review's report: its progress, and then its figures, its charts and its mistakes.

use dial2048_coach::review::{BREAK_EVEN, DialCost, Mistake, STRETCH};
use dial2048_kit::{Property, Row, View};

use super::chart::{pins, plot};
use crate::app::App;
use crate::chart;
use crate::ids::{Id, Slot};
use crate::parts::report::Report;
use crate::reviewed::{MOMENTS, Mover, Reviewed};
use crate::words::{Phrase, Words, grouped};

/// A dial that cost fewer points than this needs no advice.
const NOTABLE_POINTS: u64 = 300;
/// The tallest bar stands for at least so many points, so that a small cost looks small.
const LEAST_BAR: u64 = 100;

#[derive(Default)]
pub struct ReportPanel {
    is_running: bool,
    /// The moves that have been judged, and all of them.
    progress: (usize, usize),
    findings: Option<FindingsSection>,
}

#[derive(Default)]
struct FindingsSection {
    accuracy: String,
    summary: Option<String>,
    habit: Option<String>,
    plot: Vec<Row>,
    pins: Vec<Row>,
    last_move: String,
    dial: Option<DialSection>,
    mistakes: Vec<Row>,
    /// The words on the button that shows or folds away the other mistakes, if there are any.
    rest: Option<String>,
    shows_rest: bool,
}

/// In each pair, turning it up comes first.
#[derive(Default)]
struct DialSection {
    cost: String,
    advice: String,
    bars: [String; 2],
    legend: [String; 2],
}

impl ReportPanel {
    pub fn of(report: &Report, app: &App) -> Self {
        let length = report.shown().game.moves();
        let findings = report.reviewed().map(|it| FindingsSection::of(it, report, app));
        let under_way = app.reviews.under_way().filter(|_| findings.is_none());
        let judged = under_way.map_or(length, |review| review.game().moves());
        Self { is_running: findings.is_none(), progress: (judged, length), findings }
    }

    pub fn write(self, view: &mut View) {
        let (judged, length) = self.progress;
        view.visible(Id::ReviewRunning, self.is_running);
        view.attribute(Id::ReviewProgress, "max", &length.to_string());
        view.attribute(Id::ReviewProgress, "value", &judged.to_string());
        view.attribute(Id::StudyAt, "data-places", &length.to_string());
        view.visible(Id::ReviewDone, self.findings.is_some());
        self.findings.unwrap_or_default().write(view);
    }
}

impl FindingsSection {
    fn of(reviewed: &Reviewed, report: &Report, app: &App) -> Self {
        let (findings, words) = (&reviewed.findings, app.words());
        let tries = reviewed.tries(&app.session.store.first_tries(app.session.player()));
        let is_habit = |mistake: &Mistake| findings.habit.is_some_and(|it| it.shows_in(mistake));
        // A habit needs a board that bears it out, even if the worst moments are no cases of it.
        let worst_of_habit = findings.mistakes.iter().position(is_habit);
        let is_pictured = |row: usize| row < MOMENTS || Some(row) == worst_of_habit;
        let row = |(row, mistake): (usize, &Mistake)| {
            let cells = mistake_row(mistake, tries[row], report.mover(), words)
                .flag(Slot::Current, "hidden", !is_habit(mistake))
                .flag(Slot::Row, "data-pictured", is_pictured(row))
                .flag(Slot::Row, "hidden", !is_pictured(row) && !report.shows_rest());
            if is_pictured(row) { cells.picture(&mistake.question.board, &[]) } else { cells }
        };
        let others = (0..findings.mistakes.len()).filter(|&row| !is_pictured(row)).count();
        let rest = if report.shows_rest() { Phrase::FoldRest } else { Phrase::ShowRest };
        let moves = reviewed.game.moves();
        Self {
            accuracy: Words::accuracy(findings),
            summary: summary(&tries, words),
            habit: words.habit(findings),
            plot: plot(reviewed),
            pins: pins(reviewed),
            last_move: words.count(Phrase::MistakeAt, moves as u64),
            dial: findings
                .dial
                .as_ref()
                .map(|cost| DialSection::of(cost, findings.accuracy, moves, words)),
            mistakes: findings.mistakes.iter().enumerate().map(row).collect(),
            rest: (others > 0).then(|| words.count(rest, others as u64)),
            shows_rest: report.shows_rest(),
        }
    }

    fn write(self, view: &mut View) {
        view.text(Id::Accuracy, &self.accuracy);
        view.optional_text(Id::LessonSummary, self.summary.as_deref());
        view.visible(Id::HabitBox, self.habit.is_some());
        view.optional_text(Id::Habit, self.habit.as_deref());
        view.list(Id::ReviewPlot, self.plot);
        view.list(Id::ReviewPins, self.pins);
        view.text(Id::LastMove, &self.last_move);
        view.visible(Id::DialFigure, self.dial.is_some());
        view.visible(Id::DialChart, self.dial.is_some());
        self.dial.unwrap_or_default().write(view);
        view.visible(Id::NoMistakes, self.mistakes.is_empty());
        view.visible(Id::MomentsTitle, !self.mistakes.is_empty());
        view.list(Id::MistakeRows, self.mistakes);
        view.visible(Id::RestOfMistakes, self.rest.is_some());
        view.optional_text(Id::RestOfMistakes, self.rest.as_deref());
        view.attribute(Id::RestOfMistakes, "aria-expanded", &self.shows_rest.to_string());
    }
}

impl DialSection {
    fn of(cost: &DialCost, accuracy: Option<u8>, moves: usize, words: &Words) -> Self {
        let [up, down] = [&cost.up, &cost.down].map(|costs| costs.iter().sum::<u64>());
        let is_small = cost.total() < NOTABLE_POINTS;
        let advice = if is_small && accuracy.is_some_and(|it| it <= BREAK_EVEN) {
            Phrase::MovesComeFirst
        } else if is_small {
            Phrase::DialCostLittle
        } else if up > down {
            Phrase::DialWasLow
        } else {
            Phrase::DialWasHigh
        };
        let top = cost.up.iter().chain(&cost.down).copied().fold(LEAST_BAR, u64::max);
        Self {
            cost: grouped(cost.total()),
            advice: words.count(advice, BREAK_EVEN.into()),
            bars: [&cost.up, &cost.down].map(|costs| chart::bars(costs, STRETCH, moves, top)),
            legend: [words.count(Phrase::UpWouldPay, up), words.count(Phrase::DownWouldPay, down)],
        }
    }

    fn write(&self, view: &mut View) {
        view.text(Id::DialCost, &self.cost);
        view.text(Id::DialAdvice, &self.advice);
        view.attribute(Id::BarsUp, "d", &self.bars[0]);
        view.attribute(Id::BarsDown, "d", &self.bars[1]);
        view.text(Id::LegendUp, &self.legend[0]);
        view.text(Id::LegendDown, &self.legend[1]);
    }
}

/// `was_found` says how the first try went, if a lesson has had one.
fn mistake_row(mistake: &Mistake, was_found: Option<bool>, mover: &Mover, words: &Words) -> Row {
    let done =
        was_found.map(|found| words.get(if found { Phrase::WasFound } else { Phrase::WasSeen }));
    let [from, to] = [mistake.better, mistake.played].map(|it| Words::rating(&mistake.advice, it));
    let mut sentences = vec![words.moved(mover, mistake.played)];
    sentences.extend(mistake.reason().map(|reason| words.reason(reason, None)));
    Row::default()
        .attribute(Slot::Row, "data-cost", &mistake.cost().to_string())
        .attribute(Slot::Row, "data-direction", mistake.played.name())
        .text(Slot::Title, &words.count(Phrase::MistakeAt, mistake.index as u64 + 1))
        .text(
            Slot::Total,
            &words.fill(
                Phrase::RatingFell,
                &[("measure", words.measure(&mistake.question)), ("from", &from), ("to", &to)],
            ),
        )
        .text(Slot::Detail, &sentences.join(" "))
        .with(Slot::Tags, Property::Text, done)
}

/// How the lesson has gone, once it is begun.
fn summary(tries: &[Option<bool>], words: &Words) -> Option<String> {
    let done = tries.iter().flatten().count();
    let found = tries.iter().flatten().filter(|&&found| found).count();
    let is_finished = tries.iter().take(MOMENTS).all(Option::is_some);
    let phrase = if is_finished { Phrase::LessonDone } else { Phrase::LessonSoFar };
    (done > 0)
        .then(|| words.fill(phrase, &[("n", &found.to_string()), ("count", &done.to_string())]))
}
