//! Names, claims on a seat, and the host's pass.

use super::*;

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
fn a_phone_that_waits_for_another_seat_is_in_no_round_and_old_claims_make_way() {
    let mut lesson = Lesson::with(2, 60);
    lesson.wait(64 * SECOND);
    for phone in [7, 8, 9, 2] {
        lesson.say(phone, FromPhone::Claim("P1".into())).unwrap();
    }
    let claimers: Vec<Hash> = lesson.room.roster.claims().iter().map(|it| it.token).collect();
    assert_eq!(claimers, [8, 9, 2].map(token));
    lesson.obey(Command::Start { kind: Kind::Race, seconds: 0 });
    lesson.wait(3 * SECOND);
    assert_eq!([1, 2].map(|seat| lesson.room.is_in_open_round(seat)), [true, false]);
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
