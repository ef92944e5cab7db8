//! What happened?, discarding a round, and today's totals.

use dial2048_room::facts::Facts;
use dial2048_room::host::{Debrief, Dot};

use super::*;

impl Lesson {
    fn finish(&mut self) {
        self.obey(Command::End(self.round().number));
        self.wait(4 * SECOND);
    }

    fn next_round(&mut self, seat: u32, moves: usize) {
        self.obey(Command::Start { kind: Kind::Match, seconds: 300 });
        self.wait(3 * SECOND);
        self.think(seat, &vec![100; moves]).unwrap();
        self.finish();
    }

    fn debrief(&self) -> Debrief {
        let showing = views::showing(&self.room, self.now);
        debrief::of(showing.round.unwrap(), &showing.placings)
    }
}

/// A merge keeps the sum of a board's tiles, so each move adds to it the tile that came.
fn dealt(game: &Game) -> [u64; 4] {
    let sum_after = |moves| {
        let mut game = game.clone();
        game.seek(moves);
        game.position().board().cells().iter().flatten().map(|tile| tile.value()).sum::<u64>()
    };
    let came = Vec::from_iter((0..game.moves()).map(|at| sum_after(at + 1) - sum_after(at)));
    [2, 4, 8, 16].map(|value| came.iter().filter(|&&it| it == value).count() as u64)
}

/// At level 20 a tile is 2 or 4 at 70% and 30%, and pays 40%. At level 100 it is 2, 4, 8 or 16 at
/// 40%, 40%, 15% and 5%, and pays 200%.
#[test]
fn the_figures_of_a_match_are_those_worked_out_by_hand() {
    let mut lesson = Lesson::of(Kind::Match, 4, 300, 7);
    lesson.think(1, &[20, 20, 100]).unwrap();
    lesson.think(2, &[100]).unwrap();
    lesson.think(4, &[0; 9]).unwrap();
    lesson.obey(Command::Remove(4));
    lesson.finish();
    let Debrief { mut dots, one, groups } = lesson.debrief();

    // (20 + 20 + 100) / 3 = 46.7. The third did not move, and the fourth is removed.
    dots.sort_by_key(|dot| dot.level_tenths);
    let dot = |level_tenths, seat| Dot {
        level_tenths,
        score: round::score(lesson.own_game(seat)),
        is_locked: false,
    };
    assert_eq!(dots, [dot(467, 1), dot(1000, 2)]);
    // 0.7 + 0.7 + 0.4, then 0.3 + 0.3 + 0.4. The mean is (2.6 + 2.6 + 4.4) / 3.
    assert_eq!((one.expected(), one.dealt), ([1.8, 1.0, 0.15, 0.05], dealt(lesson.own_game(1))));
    assert!((one.expected_mean() - 3.2).abs() < 1e-9);
    // 2 × 2.6 × 40% + 4.4 × 200% = 10.88
    assert_eq!(Facts::of(lesson.own_game(1)).expected_bonus, 11);

    let [(None, class)] = groups[..] else { panic!("{groups:?}") };
    assert_eq!((class.expected(), class.count()), ([2.2, 1.4, 0.3, 0.1], 4));
    assert!((class.expected_mean() - 3.5).abs() < 1e-9);
    let [first, second] = [1, 2].map(|seat| dealt(lesson.own_game(seat)));
    assert_eq!(class.dealt, [0, 1, 2, 3].map(|at| first[at] + second[at]));
    let [twos, fours, eights, sixteens] = class.dealt;
    assert_eq!(class.dealt_value(), 2 * twos + 4 * fours + 8 * eights + 16 * sixteens);
}

#[test]
fn an_experiment_has_a_group_for_each_level_and_a_full_board_is_marked() {
    let mut lesson = Lesson::of(Kind::Experiment, 3, 300, 8);
    [(1, 20), (2, 100), (3, 20)]
        .into_iter()
        .for_each(|(seat, level)| lesson.think(seat, &[level; 10]).unwrap());
    lesson.finish();
    let groups = lesson.debrief().groups.into_iter().map(|(level, it)| (level, it.expected()));
    assert!(groups.eq([(Some(20), [14.0, 6.0, 0.0, 0.0]), (Some(100), [4.0, 4.0, 1.5, 0.5])]));

    let mut lesson = Lesson::of(Kind::Match, 2, 300, 7);
    lesson.think(1, &[0; 200]).unwrap();
    lesson.play(2, 0, 200).unwrap();
    lesson.finish();
    let locked = lesson.debrief().dots.into_iter().filter(|dot| dot.is_locked);
    assert!(locked.map(|dot| dot.level_tenths).eq([1000]));
}

#[test]
fn a_discarded_round_leaves_the_totals_the_bests_and_the_wall() {
    let mut lesson = Lesson::of(Kind::Match, 2, 300, 7);
    lesson.think(1, &[100; 30]).unwrap();
    lesson.finish();
    lesson.next_round(1, 5);
    let second = round::score(lesson.own_game(1));
    lesson.next_round(1, 15);
    let total = second + round::score(lesson.own_game(1));
    assert!(!lesson.room.scores.has_beaten_own_best(1, Kind::Match, 3));

    lesson.obey(Command::Discard(1));
    assert_eq!((lesson.room.scores.total(1), lesson.wall()), (total, vec!["1 P1".into()]));
    assert!(lesson.room.scores.has_beaten_own_best(1, Kind::Match, 3));
    lesson.obey(Command::Discard(3));
    assert_eq!(views::showing(&lesson.room, lesson.now).in_break, Break::Lobby);
    lesson.obey(Command::Start { kind: Kind::Match, seconds: 300 });
    lesson.obey(Command::Discard(3));
    assert_eq!((lesson.round().number, lesson.room.scores.total(1)), (3, second));
}

#[test]
fn todays_totals_leave_out_earlier_days() {
    let mut lesson = Lesson::of(Kind::Match, 2, 300, 7);
    lesson.think(1, &[100; 30]).unwrap();
    lesson.finish();
    lesson.now += 25 * SITTING_MS;
    lesson.next_round(2, 5);
    for (shown, wall) in [(Break::Today, ["1 P2"].as_slice()), (Break::Totals, &["1 P1", "2 P2"])] {
        lesson.obey(Command::Show(shown));
        assert_eq!(lesson.wall(), wall);
    }
    let seats = views::people(&lesson.room, lesson.now).seats;
    assert_eq!([seats[0].today, seats[1].today], [0, seats[1].total]);
}

#[test]
fn an_experiment_has_a_podium_and_adds_to_no_total() {
    let mut lesson = Lesson::of(Kind::Experiment, 3, 300, 8);
    lesson.think(1, &[20; 10]).unwrap();
    lesson.think(2, &[100; 30]).unwrap();
    lesson.finish();
    assert_eq!(lesson.wall(), ["1 P2", "2 P1"]);
    let places = |lesson: &mut Lesson, shown| {
        lesson.obey(Command::Show(shown));
        let showing = views::showing(&lesson.room, lesson.now);
        let places = showing.placings.iter().map(|it| views::place(&lesson.room, &showing, it));
        Vec::from_iter(places.map(|place| (place.rank, place.total)))
    };
    for shown in [Break::Today, Break::Totals] {
        assert_eq!((places(&mut lesson, shown), lesson.wall()), (vec![(None, 0); 3], vec![]));
    }

    lesson.next_round(1, 5);
    let score = round::score(lesson.own_game(1));
    for shown in [Break::Today, Break::Totals] {
        assert_eq!(places(&mut lesson, shown), [(Some(1), score), (None, 0), (None, 0)]);
    }
}

#[test]
fn whoever_has_played_only_an_experiment_has_played() {
    let mut lesson = Lesson::of(Kind::Experiment, 3, 300, 8);
    lesson.think(2, &[100; 30]).unwrap();
    lesson.finish();
    lesson.next_round(1, 5);
    lesson.leave(2);
    lesson.wait(SECOND);
    lesson.obey(Command::ClearAbsent);
    lesson.obey(Command::ForgetIdle);
    let listed = views::totals(&lesson.room).into_iter().map(|placed| placed.seat.name());
    assert!(listed.eq(["P1", "P2"]));
}
