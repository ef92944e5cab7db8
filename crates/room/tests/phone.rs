//! A phone's side, in the cases that the server's tests cannot bring about at will.

use dial2048_core::rules::{Direction, Turn};
use dial2048_room::lines::{FromPhone, ToPhone};
use dial2048_room::phone::{News, Phone};
use dial2048_room::refused::Refused;
use dial2048_room::turns;

const NOW: u64 = 5000;
const IN_ROUND: &str = "seat shown 1 Ada\nround 1 7 1000 61000 open race 0";
/// As the first release with rooms stored it. Every later one must read it.
const SAVED_BY_VERSION_1: &str = "1 00000000000000000001 85 7 2 20ldr85dl";

fn hear(phone: &mut Phone, message: &str) {
    for line in message.lines() {
        let read = ToPhone::read(line).unwrap();
        assert_eq!(read.write(), line);
        phone.hear(read);
    }
}

fn sent(phone: &mut Phone, now: u64) -> Vec<String> {
    phone.outgoing(now).iter().map(FromPhone::write).collect()
}

fn reloaded() -> Phone {
    let mut phone = Phone::restored(SAVED_BY_VERSION_1, 0).unwrap();
    assert_eq!(phone.play(Direction::Up, NOW), None, "it has yet to hear which game is on");
    hear(&mut phone, IN_ROUND);
    phone
}

fn moves(phone: &Phone) -> String {
    turns::write(phone.game().turns())
}

#[test]
fn a_saved_phone_sends_on_from_what_the_server_has_and_again_on_a_new_connection() {
    let mut phone = reloaded();
    assert_eq!(phone.saved(), SAVED_BY_VERSION_1);
    assert!(sent(&mut phone, NOW).is_empty());
    for _connection in 0..2 {
        phone.connect();
        hear(&mut phone, "games 0 20ld");
        assert_eq!(sent(&mut phone, NOW), ["moves 1 0 2 20r85dl"]);
        assert!(sent(&mut phone, NOW).is_empty());
    }
}

#[test]
fn where_the_two_differ_or_a_move_is_refused_as_illegal_the_servers_game_stands() {
    for (answer, expected) in
        [("games 0 20ldl", "20ldl"), ("refused illegal-move\ngames 1 20ld", "20ld")]
    {
        let mut phone = reloaded();
        hear(&mut phone, answer);
        assert_eq!(moves(&phone), expected);
        assert!(sent(&mut phone, NOW).is_empty());
    }
}

#[test]
fn a_new_phone_takes_over_the_game_with_its_dial() {
    let mut phone = Phone::new("token".into(), 0);
    hear(&mut phone, &format!("{IN_ROUND}\ngames 0 20ldr85dl"));
    assert_eq!((moves(&phone).as_str(), phone.level.get()), ("20ldr85dl", 85));
}

#[test]
fn moves_that_came_too_fast_are_kept_and_sent_again() {
    let mut phone = reloaded();
    hear(&mut phone, "refused too-fast\ngames 1 20ld");
    assert_eq!(phone.news, Some(News::Refused(Refused::TooFast)));
    assert_eq!(sent(&mut phone, NOW), ["moves 1 0 2 20r85dl"]);
}

#[test]
fn at_the_end_it_takes_no_move_and_says_once_that_it_has_sent_them_all() {
    let mut phone = reloaded();
    hear(&mut phone, "games 0 20ldr");
    assert!(Direction::ALL.iter().all(|&way| phone.play(way, 61_000).is_none()));
    assert_eq!(sent(&mut phone, 61_000), ["moves 1 0 3 85dl", "done 1"]);
    assert!(sent(&mut phone, 61_000).is_empty());
}

#[test]
fn a_phone_that_comes_back_in_a_later_round_is_told_and_starts_afresh() {
    let mut phone = Phone::restored(SAVED_BY_VERSION_1, 0).unwrap();
    hear(&mut phone, "seat shown 1 Ada\nround 2 8 1000 0 open race 0\ngames 0 ");
    assert_eq!((moves(&phone).as_str(), phone.news), ("", Some(News::WasAway)));
}

#[test]
fn a_phone_whose_moves_had_all_arrived_is_not_told_that_it_was_away() {
    let mut phone = reloaded();
    hear(&mut phone, "games 0 20ldr85dl\nstored 5");
    let mut next_week = Phone::restored(&phone.saved(), 0).unwrap();
    hear(&mut next_week, "seat shown 1 Ada\nlobby");
    assert_eq!(next_week.news, None);
}

#[test]
fn a_claim_counts_as_declined_only_when_the_host_has_ended_it() {
    for (own_request, answer, news) in [
        (None, "seat nobody 0 ", Some(News::Declined)),
        (None, "seat shown 4 Bo", Some(News::Declined)),
        (None, "seat shown 1 Ada", None),
        (None, "seat claiming 9 Ada L.", None),
        (Some(FromPhone::Join("Cy".into())), "seat shown 5 Cy", None),
    ] {
        let mut phone = Phone::new("token".into(), 0);
        hear(&mut phone, "seat claiming 9 Ada");
        own_request.into_iter().for_each(|request| phone.ask(request));
        sent(&mut phone, NOW);
        hear(&mut phone, answer);
        assert_eq!(phone.news, news, "{answer}");
    }
}

#[test]
fn a_second_name_that_is_typed_before_the_answer_to_the_first_is_still_sent() {
    for answer in ["refused name-taken", "seat shown 1 Ada"] {
        let mut phone = Phone::new("token".into(), 0);
        phone.ask(FromPhone::Join("Ada".into()));
        assert_eq!(sent(&mut phone, NOW), ["join Ada"]);
        phone.ask(FromPhone::Join("Bea".into()));
        hear(&mut phone, answer);
        assert_eq!(sent(&mut phone, NOW), ["join Bea"]);
    }
}

#[test]
fn moves_made_from_one_seat_never_count_for_the_next() {
    let mut phone = reloaded();
    hear(
        &mut phone,
        "seat removed 1 Ada\nlobby\nseat shown 2 Bo\nround 1 7 1000 61000 open race 0\ngames 0 ",
    );
    assert_eq!(moves(&phone), "");
}

#[test]
fn turns_that_are_not_in_the_form_are_not_read() {
    for text in ["l", "20", "20l30", "101l", "300l", "20x", "20 l", "-1l", "２l"] {
        assert_eq!(turns::read(text), None::<Vec<Turn>>, "{text}");
    }
}

#[test]
fn after_its_one_game_a_phone_keeps_its_score_and_gets_the_warm_up_board() {
    let mut phone = Phone::new("token".into(), 0);
    hear(&mut phone, "seat shown 1 Ada\nround 1 7 1000 61000 open experiment 0\ngames 0 ");
    for way in Direction::ALL.into_iter().cycle().take(2000) {
        phone.play(way, NOW);
    }
    let game = phone.game().clone();
    assert!(phone.is_over() && game.turns().iter().all(|turn| turn.level.get() == 100));
    assert!(!phone.can_play_again(NOW) && !phone.plays_on(NOW + 2999));

    sent(&mut phone, NOW);
    let later = NOW + 3000;
    assert!(Direction::ALL.into_iter().any(|way| phone.play(way, later).is_some()));
    assert_eq!((phone.board(later).moves(), phone.fixed_level(later)), (1, None));
    assert!(*phone.game() == game && sent(&mut phone, later).is_empty());
}
