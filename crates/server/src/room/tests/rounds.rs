//! When a round takes moves, and when it ends.

use super::*;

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
fn with_no_clock_a_dropped_phone_is_waited_for_two_minutes_even_if_it_fell_asleep_in_the_lobby() {
    for drops_in_lobby in [false, true] {
        let mut lesson = Lesson::with(3, 0);
        if drops_in_lobby {
            lesson.room.round = None;
        }
        lesson.leave(2);
        lesson.wait(10 * SECOND);
        lesson.obey(Command::Start { kind: Kind::Race, seconds: 0 });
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

    lesson.obey(Command::Start { kind: Kind::Race, seconds: 60 });
    lesson.wait(3 * SECOND);
    lesson.play(2, 0, 5).unwrap();
    lesson.wait(64 * SECOND);
    let first = lesson.round();
    lesson.obey(Command::Start { kind: Kind::Race, seconds: 60 });
    lesson.wait(SECOND);
    lesson.obey(Command::End(2));
    lesson.wait(4 * SECOND);
    assert_eq!((lesson.round(), first.number, lesson.wall()), (first, 1, vec!["1 P2".into()]));
    let changes = lesson.room.take_changes();
    assert!(changes.rounds.keys().eq([&1]) && changes.games.keys().all(|&(round, ..)| round == 1));
}

#[test]
fn a_room_takes_only_so_many_rounds() {
    let mut lesson = Lesson::with(0, 60);
    let running = lesson.room.round.as_mut().unwrap();
    running.timing.round = Round { number: MAX_ROUNDS, is_closed: true, ..running.timing.round };
    let start = Command::Start { kind: Kind::Race, seconds: 60 };
    assert_eq!(lesson.room.obey(&HOST, start, lesson.now), Err(Refused::TooManyRounds));
}
