//! The rules that depend on time, with the time made up. tests/server/rooms runs the rest for real.

use dial2048_core::game::Game;
use dial2048_core::rules::{Direction, Level, Turn};
use dial2048_room::host::{Command, Switch};
use dial2048_room::lines::{Batch, FromPhone};
use dial2048_room::round::{Round, Stage};

use super::*;

const HOST: Hash = [0; 32];
const SECOND: u64 = 1000;

/// A room in which time passes in the steps that its task takes.
struct Lesson {
    room: Room,
    now: u64,
    connected: Vec<Hash>,
}

const fn token(seat: u32) -> Hash {
    [seat as u8; 32]
}

impl Lesson {
    /// The round has just begun, on a fixed seed.
    fn with(players: u32, seconds: u32) -> Self {
        let room = Room::new(Header::default(), Vec::new());
        let mut lesson = Self { room, now: 1_800_000_000_000, connected: Vec::new() };
        (1..=players).for_each(|seat| lesson.join(seat));
        lesson.room.round = Some(Running::start(1, 7, seconds, lesson.now));
        lesson.wait(3 * SECOND);
        lesson
    }

    fn join(&mut self, seat: u32) {
        self.say(seat, FromPhone::Join(format!("P{seat}"))).unwrap();
        self.connected.push(token(seat));
    }

    fn leave(&mut self, seat: u32) {
        self.connected.retain(|connected| *connected != token(seat));
    }

    fn say(&mut self, seat: u32, message: FromPhone) -> Result<(), Refused> {
        self.room.hear(&token(seat), message, self.now)
    }

    fn obey(&mut self, command: Command) {
        self.room.obey(&HOST, command, self.now).unwrap();
    }

    fn wait(&mut self, time: u64) {
        for _ in 0..time / 500 {
            self.now += 500;
            self.room.advance(self.connected.iter(), self.now);
        }
    }

    /// The server dies, and starts again after this long from what it had stored.
    fn crash_for(&mut self, time: u64) {
        let running = self.room.round.take().unwrap();
        let games = running.entrants().map(|(seat, games)| (seat, games.to_vec())).collect();
        let mut running = Running::stored(running.timing, games);
        self.now += time;
        running.resume(self.now, self.now);
        self.room.round = Some(running);
        self.room.connected.clear();
        self.connected.clear();
    }

    fn round(&self) -> Round {
        self.room.round.as_ref().unwrap().timing.round
    }

    fn stage(&self) -> Stage {
        self.round().stage(self.now)
    }

    /// Sends the first `moves` of a game, or all that it has.
    fn play(&mut self, seat: u32, game: usize, moves: usize) -> Result<(), Refused> {
        let turns = self.game(game, moves).turns().to_vec();
        self.say(seat, FromPhone::Moves(Batch { round: self.round().number, game, from: 0, turns }))
    }

    fn game(&self, index: usize, moves: usize) -> Game {
        let mut game = round::new_game(self.round().seed, index);
        for direction in Direction::ALL.into_iter().cycle() {
            if game.moves() == moves || game.state().is_finished() {
                break;
            }
            round::play(&mut game, Turn::new(direction, Level::MAX));
        }
        game
    }

    fn table(&self) -> dial2048_room::host::Table {
        views::table(&self.room, &views::showing(&self.room, self.now), self.now)
    }

    /// Such as `1 P3`.
    fn wall(&self) -> Vec<String> {
        let rows = self.table().rows;
        let name = |row: &dial2048_room::host::Row| row.name.clone().unwrap_or("?".into());
        rows.iter().map(|row| format!("{} {}", row.rank, name(row))).collect()
    }
}

#[test]
fn moves_count_from_the_start_until_three_seconds_after_the_end() {
    let mut lesson = Lesson::with(2, 60);
    lesson.now -= 1;
    assert_eq!(lesson.play(1, 0, 1), Err(Refused::NotPlaying));
    lesson.now += 1;
    assert_eq!(lesson.play(1, 0, 1), Ok(()));
    lesson.wait(63 * SECOND);
    assert_eq!(lesson.play(1, 0, 2), Ok(()));
    lesson.now += 1;
    assert_eq!(lesson.play(1, 0, 3), Err(Refused::NotPlaying));
    lesson.wait(SECOND);
    assert_eq!(lesson.stage(), Stage::Closed);
    assert_eq!(lesson.room.scores.total(1), round::score(&lesson.game(0, 2)));
}

#[test]
fn a_round_closes_as_soon_as_every_phone_has_sent_its_last_move() {
    let mut lesson = Lesson::with(2, 60);
    lesson.play(1, 0, 5).unwrap();
    lesson.say(2, FromPhone::Done(1)).unwrap();
    lesson.wait(60 * SECOND);
    lesson.say(1, FromPhone::Done(1)).unwrap();
    lesson.wait(SECOND);
    assert_eq!(lesson.stage(), Stage::Collecting, "the second phone spoke before the end");
    lesson.say(2, FromPhone::Done(1)).unwrap();
    lesson.wait(500);
    assert_eq!(lesson.stage(), Stage::Closed);
}

#[test]
fn the_time_for_which_the_server_was_down_or_asleep_is_added_to_the_allowance() {
    for is_asleep in [false, true] {
        let mut lesson = Lesson::with(1, 60);
        lesson.wait(40 * SECOND);
        if is_asleep {
            lesson.now += 90 * SECOND;
        } else {
            lesson.crash_for(90 * SECOND);
        }
        lesson.wait(23 * SECOND);
        assert_eq!(lesson.play(1, 0, 30), Ok(()));
        lesson.wait(2 * SECOND);
        assert_eq!(lesson.play(1, 0, 31), Err(Refused::NotPlaying));
    }
}

#[test]
fn a_server_that_died_at_the_last_moment_leaves_phones_time_to_find_it_again() {
    let mut lesson = Lesson::with(1, 60);
    lesson.wait(63 * SECOND);
    lesson.crash_for(SECOND);
    lesson.wait(8 * SECOND);
    assert_eq!(lesson.play(1, 0, 30), Ok(()));
}

#[test]
fn the_host_can_cut_short_the_wait_after_a_long_outage() {
    let mut lesson = Lesson::with(1, 300);
    lesson.play(1, 0, 5).unwrap();
    lesson.crash_for(400 * SECOND);
    lesson.wait(60 * SECOND);
    assert_eq!(lesson.stage(), Stage::Collecting);
    lesson.obey(Command::End(1));
    lesson.wait(4 * SECOND);
    assert_eq!(lesson.stage(), Stage::Closed);
}

#[test]
fn with_no_clock_the_round_ends_when_all_who_are_connected_have_finished() {
    let mut lesson = Lesson::with(3, 0);
    lesson.play(1, 0, 500).unwrap();
    assert_eq!(lesson.play(1, 1, 1), Err(Refused::IllegalMove), "there is one game each");
    lesson.leave(3);
    lesson.wait(120 * SECOND);

    // The last player reloads.
    lesson.leave(2);
    lesson.wait(5 * SECOND);
    lesson.connected.push(token(2));
    lesson.wait(60 * SECOND);
    assert_eq!(lesson.stage(), Stage::Playing(None));

    lesson.play(2, 0, 500).unwrap();
    lesson.wait(4 * SECOND);
    assert_eq!(lesson.stage(), Stage::Closed);
}

#[test]
fn with_no_clock_a_restart_does_not_end_the_round_for_those_who_come_back_later() {
    let mut lesson = Lesson::with(2, 0);
    lesson.play(1, 0, 500).unwrap();
    lesson.wait(60 * SECOND);
    lesson.crash_for(60 * SECOND);
    lesson.connected.push(token(1));
    lesson.wait(119 * SECOND);
    lesson.connected.push(token(2));
    lesson.wait(60 * SECOND);
    assert_eq!(lesson.stage(), Stage::Playing(None));
}

#[test]
fn a_round_that_was_left_open_is_in_the_totals_and_off_the_wall_a_week_later() {
    let mut lesson = Lesson::with(2, 0);
    lesson.play(1, 0, 20).unwrap();
    lesson.crash_for(7 * 24 * SITTING_MS);
    lesson.join(3);
    lesson.wait(SECOND);
    assert!(views::showing(&lesson.room, lesson.now).round.is_none());
    assert_eq!(lesson.room.scores.total(1), round::score(&lesson.game(0, 20)));
    assert!(!lesson.room.scores.totals().contains_key(&3));
    let people = views::people(&lesson.room, lesson.now).seats;
    assert_eq!(people.iter().map(|it| it.is_present).collect::<Vec<_>>(), [false, false, true]);
}

#[test]
fn another_game_follows_only_a_finished_one_and_the_best_counts() {
    let mut lesson = Lesson::with(1, 60);
    lesson.play(1, 0, 5).unwrap();
    assert_eq!(lesson.play(1, 1, 5), Err(Refused::OutOfStep));
    lesson.play(1, 0, 500).unwrap();
    assert_eq!(lesson.play(1, 2, 5), Err(Refused::OutOfStep));
    lesson.play(1, 1, 5).unwrap();
    lesson.wait(64 * SECOND);
    assert_eq!(lesson.room.scores.total(1), round::score(&lesson.game(0, 500)));
}

#[test]
fn a_program_is_held_to_fifty_moves_a_second() {
    let mut lesson = Lesson::with(1, 60);
    let refused = (0..100).find(|&game| lesson.play(1, game, 500).is_err()).unwrap();
    assert_eq!(lesson.play(1, refused, 500), Err(Refused::TooFast));
    lesson.wait(10 * SECOND);
    assert_eq!(lesson.play(1, refused, 500), Ok(()));
}

#[test]
fn a_latecomer_plays_the_time_that_is_left_and_one_after_the_end_waits() {
    let mut lesson = Lesson::with(1, 60);
    lesson.wait(59 * SECOND);
    lesson.join(2);
    lesson.wait(SECOND);
    lesson.join(3);
    lesson.wait(SECOND);
    assert_eq!([2, 3].map(|seat| lesson.play(seat, 0, 3)), [Ok(()), Err(Refused::NotPlaying)]);
}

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
    lesson.obey(Command::Start { seconds: 60 });
    lesson.wait(3 * SECOND);
    lesson.play(2, 0, 1).unwrap();
    lesson.wait(64 * SECOND);
    assert_eq!(lesson.wall(), ["1 P2"]);
    lesson.obey(Command::Show(Break::Totals));
    assert_eq!(lesson.wall(), ["1 P1", "2 P2"]);
    lesson.obey(Command::Start { seconds: 60 });
    lesson.wait(3 * SECOND);
    lesson.play(2, 0, 1).unwrap();
    lesson.wait(70 * SECOND);
    assert_eq!(lesson.wall(), ["1 P2"]);
}

#[test]
fn a_corrected_name_keeps_its_points_and_a_phone_that_is_handed_over_starts_afresh() {
    let mut lesson = Lesson::with(1, 60);
    lesson.play(1, 0, 9).unwrap();
    lesson.wait(64 * SECOND);
    let [rename, hand_over] = [FromPhone::Join, FromPhone::HandOver];
    lesson.obey(Command::Set(Switch::Lock, true));
    for request in [rename("ada".into()), rename("Ada".into())] {
        lesson.say(1, request).unwrap();
    }
    assert_eq!(lesson.say(1, hand_over("Bo".into())), Err(Refused::Locked));
    lesson.obey(Command::Set(Switch::Lock, false));
    // The second is sent because the answer to the first was lost.
    for request in [hand_over("Bo".into()), hand_over("Bo".into())] {
        lesson.say(1, request).unwrap();
    }
    let totals = views::totals(&lesson.room);
    let totals: Vec<_> = totals.iter().map(|placed| (placed.seat.name(), placed.score)).collect();
    assert_eq!(totals, [("Ada", round::score(&lesson.game(0, 9))), ("Bo", 0)]);
}

#[test]
fn with_no_clock_a_dropped_phone_is_waited_for_two_minutes_even_if_it_fell_asleep_in_the_lobby() {
    for drops_in_lobby in [false, true] {
        let mut lesson = Lesson::with(3, 0);
        if drops_in_lobby {
            lesson.room.round = None;
        }
        lesson.leave(2);
        lesson.wait(10 * SECOND);
        lesson.obey(Command::Start { seconds: 0 });
        lesson.wait(3 * SECOND);
        [1, 3].into_iter().for_each(|seat| lesson.play(seat, 0, 500).unwrap());
        lesson.leave(3);
        lesson.wait(107 * SECOND);
        assert_eq!((lesson.stage(), lesson.table().awaited), (Stage::Playing(None), 1));
        lesson.wait(5 * SECOND);
        assert_eq!((lesson.stage(), lesson.table().awaited), (Stage::Closed, 0));
    }
}

#[test]
fn a_round_without_a_move_never_happened() {
    let mut lesson = Lesson::with(2, 60);
    lesson.wait(64 * SECOND);
    assert_eq!(views::showing(&lesson.room, lesson.now).in_break, Break::Lobby);

    lesson.obey(Command::Start { seconds: 60 });
    lesson.wait(3 * SECOND);
    lesson.play(2, 0, 5).unwrap();
    lesson.wait(64 * SECOND);
    let first = lesson.round();
    lesson.obey(Command::Start { seconds: 60 });
    lesson.wait(SECOND);
    lesson.obey(Command::End(2));
    lesson.wait(4 * SECOND);
    assert_eq!((lesson.round(), first.number, lesson.wall()), (first, 1, vec!["1 P2".into()]));
    let changes = lesson.room.take_changes();
    assert!(changes.rounds.keys().eq([&1]) && changes.games.keys().all(|&(round, ..)| round == 1));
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

#[test]
fn a_seat_that_is_forgotten_while_the_disk_is_full_does_not_come_back_with_its_number() {
    let mut lesson = Lesson::with(2, 60);
    lesson.play(1, 0, 5).unwrap();
    let failed = lesson.room.take_changes();
    lesson.obey(Command::ForgetIdle);
    lesson.say(9, FromPhone::Join("Newcomer".into())).unwrap();
    lesson.room.put_back(failed);

    let changes = lesson.room.take_changes();
    assert!(changes.forgotten_seats.iter().eq([&2]) && changes.games.keys().eq([&(1, 1, 0)]));
    assert_eq!(changes.seats.values().map(Seat::name).collect::<Vec<_>>(), ["P1", "Newcomer"]);
}

#[test]
fn a_phone_that_waits_for_another_seat_is_in_no_round_and_old_claims_make_way() {
    let mut lesson = Lesson::with(2, 60);
    lesson.wait(64 * SECOND);
    for phone in [7, 8, 9, 2] {
        lesson.say(phone, FromPhone::Claim("P1".into())).unwrap();
    }
    let claimers: Vec<Hash> = lesson.room.roster.claims().iter().map(|it| it.token).collect();
    assert_eq!(claimers, [8, 9, 2].map(token));
    lesson.obey(Command::Start { seconds: 0 });
    lesson.wait(3 * SECOND);
    assert_eq!([1, 2].map(|seat| lesson.room.is_in_open_round(seat)), [true, false]);
}

#[test]
fn a_room_takes_only_so_many_rounds() {
    let mut lesson = Lesson::with(0, 60);
    let running = lesson.room.round.as_mut().unwrap();
    running.timing.round = Round { number: MAX_ROUNDS, is_closed: true, ..running.timing.round };
    let start = Command::Start { seconds: 60 };
    assert_eq!(lesson.room.obey(&HOST, start, lesson.now), Err(Refused::TooManyRounds));
}

#[test]
fn a_pass_is_good_once_and_for_two_minutes() {
    let mut lesson = Lesson::with(0, 60);
    for (delay, is_good) in [(119, true), (120, false)] {
        lesson.obey(Command::Pass(true));
        assert_eq!(lesson.room.keys.pass_for(&token(9), lesson.now), None);
        let pass = lesson.room.keys.pass_for(&HOST, lesson.now).unwrap().to_owned();
        lesson.wait(delay * SECOND);
        assert_eq!(lesson.room.keys.redeem(&pass, lesson.now).is_ok(), is_good);
        assert_eq!(lesson.room.keys.redeem(&pass, lesson.now), Err(Refused::OldPass));
    }
}

#[test]
fn what_could_not_be_stored_comes_again_with_what_changed_since() {
    let mut lesson = Lesson::with(2, 60);
    lesson.play(1, 0, 5).unwrap();
    lesson.play(2, 0, 5).unwrap();
    let failed = lesson.room.take_changes();
    lesson.play(2, 0, 8).unwrap();
    lesson.room.put_back(failed);

    let changes = lesson.room.take_changes();
    let moves = changes.games.values().map(|(_, code)| Game::decode(code).unwrap().moves());
    assert_eq!(moves.collect::<Vec<_>>(), [5, 8]);
    assert_eq!(changes.seats.len(), 2);
    assert!(lesson.room.take_changes().is_empty());
}

#[test]
fn a_code_reads_the_same_however_it_is_typed_or_pasted() {
    for typed in
        ["BDGHK", " bd ghk\n", "B-D-G-H-K", "ｂｄｇｈｋ", "BDGHK.", "“BDGHK”", "BDG\u{200b}HK"]
    {
        assert_eq!(Code::read(typed).unwrap().as_str(), "BDGHK", "{typed}");
    }
    assert_eq!(
        ["BDGH", "BDGHKM", "BDGH0", "HELLO", "BDGHK班"].map(Code::read),
        [const { None }; 5]
    );
    let code = Code::random();
    assert_eq!(Code::read(code.as_str()), Some(code));
}
