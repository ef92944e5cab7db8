//! Single rules, each with the board that shows it.

use dial2048::rules::{Band, Board, BoardError, Direction, Level, Position, RuleSet, Size, Turn};

const LEFT: Turn = Turn::new(Direction::Left, Level::MAX);

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn slide_left(row: &str) -> String {
    let after =
        board(&format!("{row} {}", ". ".repeat(12))).slide(Direction::Left).board().to_string();
    after.split_whitespace().take(4).collect::<Vec<_>>().join(" ")
}

#[test]
fn pairs_form_from_the_edge_moved_towards() {
    assert_eq!(slide_left("2 2 2 2"), "4 4 . .");
    assert_eq!(slide_left("2 2 2 ."), "4 2 . .");
    assert_eq!(slide_left("2 . . 2"), "4 . . .");
}

#[test]
fn a_merged_tile_does_not_merge_again() {
    assert_eq!(slide_left("8 8 16 ."), "16 16 . .");
}

#[test]
fn tiles_merge_past_the_largest_that_can_be_set_up() {
    assert_eq!(slide_left("1073741824 1073741824 . ."), "2147483648 . . .");
}

#[test]
fn a_blocked_move_changes_nothing_except_in_twin() {
    let start = board("2 . . / . . . / . . .");
    for rules in [RuleSet::Variable, RuleSet::Classic] {
        let mut position = Position::from_board(rules, start, 1);
        assert_eq!(position.step(LEFT), None);
        assert_eq!(position, Position::from_board(rules, start, 1));
    }
    let step = Position::from_board(RuleSet::Twin, start, 1).step(LEFT).unwrap();
    assert_eq!(step.spawns().count(), 2);
}

#[test]
fn twin_spawns_one_tile_into_the_last_cell_and_none_on_a_full_board() {
    let mut position =
        Position::from_board(RuleSet::Twin, board("32 64 . / 32 128 256 / 64 256 128"), 1);
    assert_eq!(position.step(LEFT).unwrap().spawns().count(), 1);
    assert_eq!(position.step(LEFT), None);
    assert!(!position.board().is_locked(), "the 32s can still merge");
}

#[test]
fn the_bonus_is_kept_in_hundredths_and_shown_rounded_down() {
    let values = |position: &Position| {
        position.board().cells().iter().flatten().map(|tile| tile.value()).collect::<Vec<_>>()
    };
    // Two opening 2s at level 20 make 160 hundredths; they merge at level 100, and an 8 spawns.
    let example = (0..).find_map(|seed| {
        let mut position =
            Position::opening(RuleSet::Variable, Size::default(), Level::default(), seed);
        let opening = (values(&position), position.score());
        let step = position.step(LEFT)?;
        let fits = opening.0 == [2, 2]
            && step.slide().merged() == 4
            && step.spawns().all(|new| new.tile.value() == 8);
        fits.then_some((opening.1, position.score()))
    });
    let (opening, after) = example.unwrap();
    assert_eq!((opening.base(), opening.bonus()), (0, 1));
    assert_eq!((after.base(), after.bonus(), after.total()), (4, 17, 21));
}

#[test]
fn classic_ignores_the_dial() {
    let opening = |level| Position::opening(RuleSet::Classic, Size::default(), level, 9);
    assert_eq!(opening(Level::MIN), opening(Level::MAX));
    assert_eq!(opening(Level::MAX).score().total(), 0);
    assert_eq!(RuleSet::Classic.odds(Level::MAX).weights(), [360, 40, 0, 0]);
}

#[test]
fn bands_change_every_twenty_levels() {
    let bands =
        [0, 19, 20, 39, 40, 59, 60, 79, 80, 100].map(|level| Level::new(level).unwrap().band());
    let expected =
        [Band::Easy, Band::Normal, Band::Hard, Band::Hell, Band::Chaos].map(|band| [band; 2]);
    assert_eq!(bands, expected.as_flattened());
    assert_eq!(
        (Level::MIN.turned(-5), Level::MAX.turned(5), Level::new(101)),
        (Level::MIN, Level::MAX, None)
    );
}

#[test]
fn the_goal_is_2048_except_on_the_smallest_board() {
    assert_eq!(Size::ALL.map(|size| size.goal().value()), [256, 2048, 2048, 2048]);
}

#[test]
fn a_bad_board_says_what_is_wrong() {
    assert_eq!("2 2 2".parse::<Board>(), Err(BoardError::CellCount(3)));
    assert_eq!(". . . . . . . . .".parse::<Board>(), Err(BoardError::NoTiles));
    for bad in ["1", "3", "x", "-2", "2147483648"] {
        assert_eq!(format!("2 {bad} . . . . . . .").parse::<Board>(), Err(BoardError::NotATile(1)));
    }
}
