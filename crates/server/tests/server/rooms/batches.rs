//! The server steps every move itself.

use dial2048_core::game::Game;
use dial2048_core::rules::{Direction, Turn};
use dial2048_room::host::{Break, Command};
use dial2048_room::lines::{Batch, FromPhone};
use dial2048_room::phone::News;
use dial2048_room::refused::Refused;
use dial2048_room::round::{self, Stage};

use super::clients::{Host, Player};
use crate::harness::serve;

fn send(player: &mut Player, round: u32, from: usize, turns: &[Turn]) {
    let batch = Batch { round, game: 0, from, turns: turns.to_vec() };
    player.connection.send(&FromPhone::Moves(batch).write());
}

#[test]
fn a_repeated_batch_changes_nothing_and_a_bad_one_is_refused_whole() {
    let server = serve();
    let mut host = Host::of_new_room(&server);
    let (mut ada, mut bo) = (host.player(&server, "Ada"), host.player(&server, "Bo"));
    host.start(60, &mut [&mut ada, &mut bo]);
    let turns = ada.play(10).until_stored().phone.game().turns().to_vec();
    for (from, to) in [(0, 10), (0, 4), (3, 10), (10, 10)] {
        send(&mut ada, 1, from, &turns[from..to]);
    }

    let level = turns[0].level;
    let other_way = Direction::ALL.into_iter().find(|&way| way != turns[9].direction).unwrap();
    let other = Turn::new(other_way, level);
    // No board takes 490 moves to the left.
    let too_far = [Turn::new(Direction::Left, level); 490];
    for (round, from, turns, expected) in [
        (1, 9, &[other][..], Refused::OutOfStep),
        (1, 11, &[other], Refused::OutOfStep),
        (2, 10, &[other], Refused::NotPlaying),
        (1, 10, &too_far, Refused::IllegalMove),
    ] {
        send(&mut ada, round, from, turns);
        assert_eq!(ada.connection.refusal(), expected);
    }

    bo.play(3).until_stored();
    host.end(&mut [&mut ada, &mut bo]);
    let totals: Vec<u64> = host.people.seats.iter().map(|person| person.total).collect();
    assert_eq!(totals, [ada.score(), bo.score()]);
    assert_eq!(ada.until(|it| it.stage() == Some(Stage::Closed)).phone.game().turns(), turns);
    assert_eq!(bo.phone.news, None);
}

#[test]
fn a_reload_sends_the_moves_that_the_server_never_got() {
    let server = serve();
    let mut host = Host::of_new_room(&server);
    let mut ada = host.player(&server, "Ada");
    host.start(60, &mut [&mut ada]);
    ada.play(5).until_stored().play(500);
    ada.phone.play_again(ada.connection.now);
    let games = ada.play(4).phone.games().to_vec();
    assert_eq!(
        games.iter().map(|game| game.state().is_finished()).collect::<Vec<_>>(),
        [true, false]
    );

    ada.reload(&server).until(|it| it.stage().is_some()).until_stored();
    assert_eq!(ada.phone.games(), games);
    let best = round::score(round::best(&games).unwrap());
    host.until(|it| it.table.rows.first().is_some_and(|row| row.score == best));

    let mut newer = host.visitor(&server, "Ada");
    assert_eq!(newer.until(|it| it.stage().is_some()).phone.games(), games);
}

#[test]
fn after_an_answer_that_was_lost_a_new_visit_is_told_everything_and_no_move_counts_twice() {
    let server = serve();
    let mut host = Host::of_new_room(&server);
    let mut ada = host.player(&server, "Ada");
    host.start(60, &mut [&mut ada]);
    ada.play(3).until_stored().play(4);
    let batch = ada.phone.outgoing(ada.connection.now)[0].write();
    let request = format!("{}\n{batch}", ada.connection.visit.write());
    assert!(ada.connection.post(&request).body.contains("\nstored 7"));
    // As when a browser or a proxy sends it again.
    assert_eq!(ada.connection.post(&request).body, "turned-away lost-visit");

    let game = ada.play(2).phone.game().clone();
    ada.until_stored();
    assert_eq!(host.visitor(&server, "Ada").until(|it| it.stage().is_some()).phone.game(), &game);
}

#[test]
fn a_phone_that_was_away_at_the_end_keeps_what_had_arrived_and_is_told() {
    let server = serve();
    let mut host = Host::of_new_room(&server);
    let mut ada = host.player(&server, "Ada");
    host.start(60, &mut [&mut ada]);
    let arrived = ada.play(6).until_stored().phone.game().clone();
    ada.play(5);
    host.end(&mut []);

    ada.reload(&server);
    assert_eq!((ada.phone.game(), ada.phone.news), (&arrived, Some(News::WasAway)));
    let mut ended = arrived;
    ended.end();
    host.send(Command::Show(Break::Lobby));
    let link = ada.until(|it| it.phone.replay().is_some()).phone.replay().unwrap();
    assert_eq!(link, format!("./#replay={}&by=Ada&rules=sprint", ended.encode()));
    assert_eq!(ada.reload(&server).phone.news, None);
}

#[test]
fn games_can_be_replayed_only_once_their_round_is_closed() {
    let server = serve();
    let mut host = Host::of_new_room(&server);
    let mut ada = host.player(&server, "Ada");
    host.start(60, &mut [&mut ada]);
    ada.play(500);
    ada.phone.play_again(ada.connection.now);
    ada.play(1).until_stored();
    assert_eq!((host.get(&server, "rounds/1").body.as_str(), ada.phone.replay()), ("[]", None));

    host.end(&mut [&mut ada]);
    let listed = host.get(&server, "rounds/1").json();
    for (index, game) in ada.phone.games().iter().enumerate() {
        let code = listed[index]["replay"].as_str().unwrap().split(['=', '&']).nth(1).unwrap();
        assert_eq!(Game::verify(code).unwrap().turns(), game.turns());
    }
    assert_eq!((listed[0]["rank"].as_u64(), listed[1]["rank"].as_u64()), (Some(1), None));
}
