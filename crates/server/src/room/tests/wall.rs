//! Who has a place, and who is named on the wall.

use super::*;

#[test]
fn the_wall_names_the_top_three_and_below_them_only_the_upper_half() {
    for (players, shown) in [(2, 2), (3, 3), (7, 3), (8, 4), (11, 5), (30, 10)] {
        let mut lesson = Lesson::with(players, 60);
        (1..=players).for_each(|seat| lesson.play(seat, 0, seat as usize).unwrap());
        let expected: Vec<_> =
            (1..=shown).map(|at| format!("{at} P{}", players + 1 - at)).collect();
        assert_eq!(lesson.wall(), expected);
    }
}

#[test]
fn equal_scores_share_a_place_and_a_hidden_table_shows_only_its_podium() {
    let mut lesson = Lesson::with(10, 60);
    for (seat, moves) in [(1, 9), (2, 9), (3, 7), (4, 5), (5, 5)] {
        lesson.play(seat, 0, moves).unwrap();
    }
    assert_eq!(lesson.wall(), ["1 P1", "1 P2", "3 P3", "4 P4", "4 P5"]);
    lesson.obey(Command::Set(Switch::HideTable, true));
    assert!(lesson.wall().is_empty());
    lesson.wait(64 * SECOND);
    assert_eq!(lesson.wall(), ["1 P1", "1 P2", "3 P3"]);
}

#[test]
fn between_rounds_the_wall_can_show_the_totals_until_the_next_start() {
    let mut lesson = Lesson::with(2, 60);
    lesson.play(1, 0, 500).unwrap();
    lesson.wait(64 * SECOND);
    lesson.obey(Command::Start { kind: Kind::Race, seconds: 60 });
    lesson.wait(3 * SECOND);
    lesson.play(2, 0, 1).unwrap();
    lesson.wait(64 * SECOND);
    assert_eq!(lesson.wall(), ["1 P2"]);
    lesson.obey(Command::Show(Break::Totals));
    assert_eq!(lesson.wall(), ["1 P1", "2 P2"]);
    lesson.obey(Command::Start { kind: Kind::Race, seconds: 60 });
    lesson.wait(3 * SECOND);
    lesson.play(2, 0, 1).unwrap();
    lesson.wait(70 * SECOND);
    assert_eq!(lesson.wall(), ["1 P2"]);
}

#[test]
fn nobody_with_no_points_has_a_place_or_leads() {
    let mut lesson = Lesson::with(3, 60);
    assert_eq!((lesson.wall(), lesson.table().leader), (vec![], None));
    lesson.play(2, 0, 5).unwrap();
    let placings = views::showing(&lesson.room, lesson.now).placings;
    assert_eq!(placings.iter().map(|it| it.rank).collect::<Vec<_>>(), [Some(1), None, None]);
    assert_eq!(lesson.wall(), ["1 P2"]);
}
