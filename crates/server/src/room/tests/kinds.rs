//! A match, an experiment, and the pause.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::pupil::Pupil;
use super::*;

impl Lesson {
    /// Sends so many more moves of the seat's first game, or as many as it takes.
    pub(super) fn think(&mut self, seat: u32, levels: &[u8]) -> Result<(), Refused> {
        let mut game = self.own_game(seat).clone();
        let (from, dice) = (game.moves(), &mut Xoshiro256PlusPlus::seed_from_u64(0));
        for &level in levels {
            let level = Level::new(level).unwrap();
            let turn = Pupil::Thinker(0).turn(game.position().board(), 0, level, dice);
            turn.and_then(|turn| round::play(&mut game, turn));
        }
        let turns = game.turns()[from..].to_vec();
        self.say(seat, FromPhone::Moves(Batch { round: self.round().number, game: 0, from, turns }))
    }

    pub(super) fn own_game(&self, seat: u32) -> &Game {
        &self.room.round.as_ref().unwrap().games_of(seat).unwrap()[0]
    }
}

#[test]
fn a_match_is_one_game_of_200_moves_and_ends_when_all_have_finished() {
    let mut lesson = Lesson::of(Kind::Match, 2, 300, 7);
    assert_eq!(lesson.think(1, &[0; 201]), Err(Refused::IllegalMove));
    lesson.think(1, &[0; 200]).unwrap();
    assert_eq!(lesson.think(1, &[0]), Err(Refused::IllegalMove));
    lesson.wait(10 * SECOND);
    assert_eq!((lesson.stage(), lesson.table().finished), (Stage::Playing(Some(290)), 1));

    lesson.play(2, 0, 200).unwrap();
    assert!(lesson.round().is_locked(lesson.own_game(2)));
    assert_eq!(lesson.play(2, 1, 1), Err(Refused::IllegalMove), "there is one game each");
    lesson.wait(SECOND);
    assert_eq!(lesson.stage(), Stage::Closed);
}

#[test]
fn a_match_waits_for_a_phone_that_has_dropped_but_not_past_its_clock() {
    for (seconds, waited) in [(300, 120), (60, 63)] {
        let mut lesson = Lesson::of(Kind::Match, 2, seconds, 7);
        lesson.think(1, &[0; 200]).unwrap();
        lesson.leave(2);
        lesson.wait((waited - 1) * SECOND);
        assert_ne!(lesson.stage(), Stage::Closed);
        lesson.wait(6 * SECOND);
        assert_eq!(lesson.stage(), Stage::Closed);
    }
}

#[test]
fn an_experiment_gives_half_a_low_dial_and_half_a_high_one_and_each_their_own_tiles() {
    let mut lesson = Lesson::of(Kind::Experiment, 5, 300, 8);
    lesson.crash_for(SECOND);
    lesson.join(6);
    lesson.wait(SECOND);
    let seeds = BTreeSet::from_iter((1..=6).map(|seat| lesson.own_game(seat).setup().seed()));
    assert_eq!(seeds.len(), 6);
    for (seat, level) in (1..=6).zip([20, 100].into_iter().cycle()) {
        assert_eq!(lesson.think(seat, &[level, 120 - level]), Err(Refused::IllegalMove));
        assert_eq!(lesson.think(seat, &[level; 2]), Ok(()));
    }
}

#[test]
fn a_latecomer_to_an_experiment_joins_the_smaller_half() {
    let mut lesson = Lesson::of(Kind::Experiment, 6, 300, 8);
    [2, 4].into_iter().for_each(|seat| lesson.room.forget(seat));
    for seat in [7, 8] {
        lesson.join(seat);
        lesson.wait(SECOND);
        assert_eq!(lesson.round().fixed_level(lesson.own_game(seat)), Level::new(100));
    }
}

#[test]
fn a_pause_stops_the_clock_and_the_moves_even_over_a_restart() {
    let mut lesson = Lesson::of(Kind::Match, 1, 60, 7);
    lesson.wait(20 * SECOND);
    for _ in 0..2 {
        lesson.obey(Command::Pause(1, true));
        lesson.wait(100 * SECOND);
        lesson.crash_for(100 * SECOND);
    }
    assert_eq!(lesson.stage(), Stage::Paused(Some(40)));
    assert_eq!(lesson.think(1, &[0]), Err(Refused::NotPlaying));
    lesson.obey(Command::Pause(1, false));
    lesson.wait(43 * SECOND);
    assert_eq!(lesson.think(1, &[0]), Ok(()));
    lesson.wait(SECOND);
    assert_eq!(lesson.stage(), Stage::Closed);
}

#[test]
fn phones_that_fell_asleep_in_a_pause_are_waited_for_afresh() {
    let mut lesson = Lesson::of(Kind::Match, 2, 300, 7);
    lesson.think(1, &[0; 200]).unwrap();
    lesson.obey(Command::Pause(1, true));
    lesson.leave(2);
    lesson.wait(600 * SECOND);
    assert_eq!(lesson.table().awaited, 1, "so End now warns of it");
    lesson.obey(Command::Pause(1, false));
    lesson.wait(100 * SECOND);
    assert_eq!(lesson.stage(), Stage::Playing(Some(200)));
}

#[test]
fn a_paused_round_can_be_ended_and_one_that_is_forgotten_ends_by_itself() {
    for is_forgotten in [false, true] {
        let mut lesson = Lesson::of(Kind::Match, 1, 300, 7);
        lesson.think(1, &[20; 9]).unwrap();
        lesson.obey(Command::Pause(1, true));
        if is_forgotten {
            lesson.crash_for(SITTING_MS);
        } else {
            lesson.obey(Command::End(1));
        }
        lesson.wait(4 * SECOND);
        assert_eq!((lesson.stage(), lesson.round().paused), (Stage::Closed, None));
        assert_eq!(lesson.room.scores.total(1), round::score(lesson.own_game(1)));
    }
}

/// The places of three mashers, who make five moves a second, among nine thinkers, who make one. Of
/// each kind, one has the dial at 80, one at 90 and one at 100, which is where all do best.
fn mashers_places(kind: Kind, seconds: u32, seed: u64) -> Vec<usize> {
    let pupils = [
        (Pupil::Masher, 5),
        (Pupil::Thinker(50), 1),
        (Pupil::Thinker(8), 1),
        (Pupil::Thinker(0), 1),
    ];
    let mut lesson = Lesson::of(kind, 12, seconds, seed);
    let dice = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    while lesson.stage() != Stage::Closed {
        for (seat, (pupil, pace)) in (1..=12).zip(pupils.into_iter().cycle()) {
            let games = lesson.room.round.as_ref().unwrap().games_of(seat).unwrap();
            let (mut index, mut game) = (games.len() - 1, games[games.len() - 1].clone());
            if kind == Kind::Race && game.state().is_finished() {
                (index, game) = (index + 1, round::new_game(seed, index + 1));
            }
            let (from, level) = (game.moves(), Level::new(80 + (seat as u8 - 1) / 4 * 10).unwrap());
            for _ in 0..lesson.round().moves_left(&game).min(pace) {
                let turn = pupil.turn(game.position().board(), game.moves(), level, dice);
                turn.and_then(|turn| round::play(&mut game, turn));
            }
            let turns = game.turns()[from..].to_vec();
            if matches!(lesson.stage(), Stage::Playing(_)) {
                lesson
                    .say(seat, FromPhone::Moves(Batch { round: 1, game: index, from, turns }))
                    .unwrap();
            }
        }
        lesson.wait(SECOND);
    }
    let placings = views::showing(&lesson.room, lesson.now).placings;
    placings.iter().filter(|it| it.seat.number % 4 == 1).map(|it| it.rank.unwrap()).collect()
}

#[test]
fn a_fast_masher_finishes_in_the_lower_half_of_a_match_but_not_of_a_race() {
    let in_lower_half = |kind, seconds| {
        let places = (0..40).flat_map(|seed| mashers_places(kind, seconds, seed));
        places.filter(|&place| place > 6).count()
    };
    let (in_match, in_race) = (in_lower_half(Kind::Match, 300), in_lower_half(Kind::Race, 120));
    println!("of 120 mashers: {in_match} in matches and {in_race} in races");
    // Luck decides the rest: a thinker's board can fill too.
    assert!(in_match > 90 && in_race < 30, "{in_match} and {in_race}");
}
