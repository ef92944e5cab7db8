//! Any game survives its code, and no other text passes for one.

use dial2048::game::{CodeError, Game, Setup, State};
use dial2048::rules::{Direction, Level, RuleSet, Size, Turn};
use proptest::{prelude::*, sample::Index};

use crate::sealing::{leb128, seal, unseal};
use crate::strategies::{boards, levels, rule_sets, seeded, turns};

fn setups() -> impl Strategy<Value = Setup> {
    (rule_sets(), boards(), levels(), any::<u64>(), any::<bool>()).prop_map(
        |(rules, board, level, seed, practice)| {
            if practice {
                Setup::practice(rules, board, seed)
            } else {
                Setup::new(rules, board.size(), level, seed)
            }
        },
    )
}

/// Games in every state: some with runs of one level, some undone in part, some ended.
fn games() -> impl Strategy<Value = Game> {
    let actions = prop::collection::vec((turns(), 0..40_u8), 0..700);
    (setups(), actions, 0..4_u8, 0..3_usize).prop_map(|(setup, actions, ending, undos)| {
        let (mut game, mut level) = (Game::new(setup), Level::default());
        for (turn, action) in actions {
            match action {
                0 if undos > 0 => _ = game.undo(),
                1 => _ = game.redo(),
                2..5 => game.keep_going(),
                5..8 => level = turn.level,
                _ => _ = game.play(Turn::new(turn.direction, level)),
            }
        }
        (0..undos).for_each(|_| _ = game.undo());
        if ending == 0 {
            game.end();
        }
        game
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_game_round_trips(game in games()) {
        prop_assert_eq!(Game::decode(&game.encode()), Ok(game));
    }

    #[test]
    fn every_truncation_is_refused_as_cut_short(game in games()) {
        let code = game.encode();
        for length in 0..code.len() {
            prop_assert_eq!(Game::decode(&code[..length]), Err(CodeError::CutShort));
        }
    }

    #[test]
    fn an_altered_code_is_refused_or_gives_the_same_game(
        game in games(),
        edits in prop::collection::vec((any::<Index>(), 0..2_usize, "[a-z0-9]{0,2}|\\PC"), 1..4),
    ) {
        let mut code: Vec<char> = game.encode().chars().collect();
        for (at, removed, inserted) in edits {
            let at = at.index(code.len());
            code.splice(at..at + removed, inserted.chars());
        }
        let decoded = Game::decode(&code.into_iter().collect::<String>());
        prop_assert_eq!(decoded.unwrap_or(game.clone()), game);
    }

    #[test]
    fn wrapping_quoting_case_and_a_tail_make_no_difference(game in games(), width in 1..80_usize) {
        let code = game.encode().to_uppercase();
        let lines: Vec<&str> = code.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap()).collect();
        prop_assert_eq!(Game::decode(&(lines.join("-\r\n> ") + "). Beat that!")), Ok(game));
    }
}

#[test]
fn a_thousand_moves_at_one_level_take_under_450_characters() {
    let mut game =
        Game::new(Setup::new(RuleSet::Variable, Size::ALL[3], Level::default(), u64::MAX));
    for direction in Direction::ALL.into_iter().cycle() {
        game.play(Turn::new(direction, Level::default()));
        game.keep_going();
        if game.moves() == 1000 {
            break;
        }
    }
    assert!(game.encode().len() < 450, "{}", game.encode().len());
}

/// Variable, 3×3, seed 0, a lone 2 at the top left, no flags, then the counts and the log.
fn hand_made(turns: u64, log: &[u8]) -> String {
    seal(
        1,
        0,
        &[&[0, 3, 0, 255, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0], &*leb128(turns), &[0], log].concat(),
    )
}

#[test]
fn a_code_written_from_the_format_document_opens() {
    let game = Game::decode(&hand_made(1, &[0b01, 70, 1])).unwrap();
    assert_eq!(game.turns(), [Turn::new(Direction::Right, Level::new(70).unwrap())]);
}

#[test]
fn a_sound_envelope_around_an_impossible_game_is_refused() {
    let blocked_move = hand_made(1, &[0b11, 70, 1]);
    let no_such_level = hand_made(1, &[0b01, 101, 1]);
    let left_over = hand_made(1, &[0b01, 70, 1, 0]);
    for code in [blocked_move, no_such_level, left_over] {
        assert_eq!(Game::decode(&code), Err(CodeError::Damaged));
    }
}

#[test]
fn a_newer_version_is_told_from_damage() {
    let (kind, payload) = unseal(&hand_made(0, &[]));
    assert_eq!(Game::decode(&seal(2, kind, &payload)), Err(CodeError::Newer));
    assert_eq!(Game::decode(&hand_made(0, &[]).replacen("ae", "ai", 1)), Err(CodeError::Damaged));
}

#[test]
fn codes_beyond_the_limits_are_refused_before_any_replay() {
    assert_eq!(Game::decode(&hand_made(Game::MAX_MOVES as u64 + 1, &[])), Err(CodeError::TooLong));
    assert_eq!(Game::decode(&hand_made(u64::MAX, &[])), Err(CodeError::TooLong));
    assert_eq!(Game::decode(&"a".repeat(4_000_001)), Err(CodeError::TooLong));
}

/// The first byte of a code is its version, which release 1 reads only if it is 1.
#[test]
fn a_link_has_the_lowest_version_that_can_hold_it() {
    for (rules, version) in
        [(RuleSet::Variable, 1), (RuleSet::Classic, 1), (RuleSet::Twin, 1), (RuleSet::Sprint, 2)]
    {
        let code = Game::new(Setup::new(rules, Size::default(), Level::default(), 1)).encode();
        let (kind, payload) = unseal(&code);
        assert_eq!(code, seal(version, kind, &payload));
    }
}

#[test]
fn an_unknown_rule_set_or_flag_is_newer_and_an_unknown_size_is_damage() {
    let (kind, payload) = unseal(&hand_made(0, &[]));
    let (rules, side, flags) = (0, 1, 13);
    for (at, byte, error) in [
        (rules, 200, CodeError::Newer),
        (flags, 8, CodeError::Newer),
        (side, 7, CodeError::Damaged),
    ] {
        let mut payload = payload.clone();
        payload[at] = byte;
        assert_eq!(Game::decode(&seal(1, kind, &payload)), Err(error));
    }
}

#[test]
fn no_code_holds_a_sprint_of_more_than_500_moves() {
    let as_sprint = |moves| {
        let (kind, mut payload) = unseal(&crate::bot::long_game(moves).encode());
        payload[0] = RuleSet::Sprint as u8;
        Game::decode(&seal(2, kind, &payload)).map(|game| game.state())
    };
    assert_eq!([500, 501].map(as_sprint), [Ok(State::Over), Err(CodeError::Damaged)]);
}
