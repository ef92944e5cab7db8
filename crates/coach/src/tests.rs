//! The packed model against the general one, on seeded random boards.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    bits::bits,
    network::{Layout, Network},
    *,
};
use dial2048_core::ext::BoardExt;
use dial2048_core::rules::{Board, Level, Odds, RuleSet, Size, Tile};

/// Boards from nearly empty to full. A narrow spread of ranks makes merges common.
fn random_boards(seed: u64) -> impl Iterator<Item = Board> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut below = move |bound: u32| rng.next_u32() % bound;
    std::iter::repeat_with(move || {
        let (top_rank, filled) = (1 + below(15), 2 + below(16));
        let spread = 1 + below(top_rank);
        let mut board = Board::empty(Size::default());
        for cell in 0..16 {
            let rank = if below(16) < filled { top_rank - below(spread) } else { 0 };
            board.set(cell, Tile::from_rank(rank as u8));
        }
        board
    })
}

#[test]
fn both_models_slide_spawn_and_score_alike() {
    let (packed, general) = (Packed::new(), General::new(Size::default()));
    let network = Network::learned(Size::default());
    let packable = |board| Some((board, Packed::pack(&board)?));
    for (board, word) in random_boards(1).filter_map(packable).take(20_000) {
        assert_eq!(Packed::key(word), General::key(board), "\n{board}");
        assert_eq!(packed.slides(word), general.slides(board).map(General::key), "\n{board}");
        assert_eq!(network.score(&packed, word), network.score(&general, board), "\n{board}");
        assert_eq!(Packed::has_goal(word), General::has_goal(board), "\n{board}");

        let tile = Odds::TILES[3];
        let fast = bits(Packed::empty_cells(word)).map(|bit| Packed::with_tile(word, bit, tile));
        let slow =
            bits(General::empty_cells(board)).map(|bit| General::with_tile(board, bit, tile));
        assert!(fast.eq(slow.map(General::key)), "\n{board}");
    }
}

#[test]
fn both_models_give_the_same_advice_under_every_rule_set() {
    let (packed, general) = (Packed::new(), General::new(Size::default()));
    let mut memo = Memo::new();
    let packable = |board| Some((board, Packed::pack(&board)?));
    for &rules in RuleSet::ALL {
        let boards = random_boards(rules as u64).filter_map(packable);
        for ((board, word), level) in boards.zip((0..=100).filter_map(Level::new)) {
            let moves_left = rules.move_limit().map(|_| level.get().into());
            let question = Question { board, rules, level, moves_left, budget: 4000 };
            let fast = advise(&packed, word, &question, &mut memo);
            let slow = advise(&general, board, &question, &mut memo);
            assert_eq!(fast, slow, "{rules:?} at {level:?}\n{board}");
        }
    }
}

#[test]
fn a_board_is_packed_only_if_no_merge_can_outgrow_four_bits() {
    let is_packed = |row: &str| {
        let board = format!("{row} / . . . . / . . . . / . . . 2").parse().unwrap();
        Packed::pack(&board).is_some()
    };
    assert!(is_packed("32768 16384 8192 4096"));
    assert!(!is_packed("32768 32768 . ."));
    assert!(!is_packed("32768 16384 8192 8192"));
    assert!(!is_packed("65536 . . ."));
}

#[test]
fn each_weights_file_has_one_weight_for_each_slot() {
    for (size, weights) in Size::ALL.into_iter().zip(network::WEIGHTS) {
        assert_eq!(Layout::new(size).slot_count, weights.len(), "{size:?}: run the `tune` example");
    }
}

#[test]
fn the_memo_forgets_even_when_its_generations_wrap_around() {
    let mut memo = Memo::new();
    memo.insert(7, 2, 0.5);
    assert_eq!([1, 2, 3].map(|depth| memo.get(7, depth)), [Some(0.5), Some(0.5), None]);
    for _ in 0..70_000 {
        memo.clear();
        assert_eq!(memo.get(7, 1), None);
    }
}
