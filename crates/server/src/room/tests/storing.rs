//! What is handed out to be stored, also after a write has failed.

use super::*;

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
