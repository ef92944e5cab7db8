//! Sends sound, bent and broken messages from phones and hosts, and requests to the rooms' routes.
//! `FUZZ_SECONDS=600` carries on with further seeds that long.

use std::collections::BTreeMap;
use std::{env, time::Instant};

use dial2048_core::game::Game;
use dial2048_core::link::encoded;
use dial2048_room::host::{Command, Switch};
use dial2048_room::lines::{Batch, FromPhone, Hello, ToPhone};
use dial2048_room::round;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Dice, seq::IndexedRandom};

use super::clients::{Host, Socket, request};
use crate::fuzz::{any_text, bend};
use crate::harness::{Server, serve, token};

const SOCKETS_A_SEED: usize = 40;
const MESSAGES_A_SOCKET: usize = 150;

#[test]
fn any_message_is_answered_without_a_fault_and_a_bystander_plays_on() {
    let seconds = env::var("FUZZ_SECONDS").map_or(0, |text| text.parse().unwrap());
    let start = Instant::now();
    let mut answers = BTreeMap::new();
    let mut seeds = 0;
    while seeds == 0 || start.elapsed().as_secs() < seconds {
        try_one_room(&mut Dice::seed_from_u64(seeds), &mut answers);
        seeds += 1;
    }
    println!("{} messages: {answers:?}", seeds as usize * SOCKETS_A_SEED * MESSAGES_A_SOCKET);
}

fn try_one_room(dice: &mut Dice, answers: &mut BTreeMap<&'static str, u64>) {
    let server = serve();
    let mut host = Host::of_new_room(&server);
    let mut bystander = host.player(&server, "Bystander");
    host.start(300, &mut [&mut bystander]);
    let sample = bystander.play(60).until_stored().phone.game().clone();

    let mut sockets = Vec::new();
    for number in 0..SOCKETS_A_SEED {
        let is_host = number % 4 == 0;
        let mut socket = if is_host {
            Host::connect(&server, host.opened.clone()).socket
        } else if number % 4 == 1 {
            let hello = Hello { code: host.opened.code.clone(), secret: token("x") }.write();
            let mut socket = Socket::open(&server, "play", &[]).unwrap();
            socket.send(&String::from_utf8_lossy(&bend(dice, hello.into_bytes())));
            socket
        } else {
            let mut player = host.player(&server, &format!("Seated{number}"));
            player.until(|it| it.stage().is_some());
            player.socket
        };
        for _ in 0..MESSAGES_A_SOCKET {
            let message = if is_host { any_command(dice) } else { any_line(dice, &sample) };
            // The server may have closed it.
            let _ = socket.raw.send(now_and_then_bent(dice, message).into());
        }
        sockets.push(socket);
        any_request(dice, &server, &host);
    }
    for mut socket in sockets {
        let _ = socket.raw.send("nonsense".into());
        *answers.entry(first_refusal(&mut socket)).or_default() += 1;
    }

    let own = bystander.play(10).until_stored().phone.game().clone();
    host.end(&mut [&mut bystander]);
    let games = host.get(&server, "rounds/1").json().as_array().unwrap().clone();
    let played = games.iter().filter(|game| game["score"] != 0).count();
    assert!(played > SOCKETS_A_SEED / 4, "too few batches get past the checks: {played} games");
    for game in games {
        let code = game["replay"].as_str().unwrap().split(['=', '&']).nth(1).unwrap();
        let replayed = Game::verify(code).unwrap();
        assert_eq!(game["score"], round::score(&replayed));
        assert!(game["name"] != "Bystander" || replayed.turns() == own.turns());
    }
    let log = server.folder.log();
    assert!(!log.contains("panicked") && !log.contains("ERROR"), "{log}");
    server.folder.run(&["check"]).unwrap();
}

/// Every line on the way must be one that a page can read.
fn first_refusal(socket: &mut Socket) -> &'static str {
    while let Some(lines) = socket.lines() {
        for line in lines {
            match ToPhone::read(&line) {
                Some(ToPhone::Refused(_, why)) => return why.word(),
                Some(_) => {}
                None => drop(serde_json::from_str::<dial2048_room::host::ToHost>(&line).unwrap()),
            }
        }
    }
    "closed"
}

fn now_and_then_bent(dice: &mut Dice, message: String) -> String {
    if dice.random_ratio(1, 6) {
        String::from_utf8_lossy(&bend(dice, message.into_bytes())).into()
    } else {
        message
    }
}

fn any_number(dice: &mut Dice) -> usize {
    *[0, 0, 0, 1, 1, 2, 30, 59, 500, u32::MAX as usize, usize::MAX].choose(dice).unwrap()
}

fn any_name(dice: &mut Dice) -> String {
    if dice.random() { any_text(dice) } else { format!("P{}", dice.random_range(0..200)) }
}

fn any_line(dice: &mut Dice, sample: &Game) -> String {
    let from = dice.random_range(0..=sample.moves()) * usize::from(dice.random::<bool>());
    let mut turns = sample.turns()[from..dice.random_range(from..=sample.moves())].to_vec();
    if dice.random_ratio(1, 4) {
        turns.reverse();
    }
    let line = match dice.random_range(0..10) {
        0 => FromPhone::Join(any_name(dice)),
        1 if dice.random_ratio(1, 10) => FromPhone::Claim(any_name(dice)),
        2 => FromPhone::Done(any_number(dice) as u32),
        3 | 4 => {
            let [round, game, from] = [(); 3].map(|()| any_number(dice));
            FromPhone::Moves(Batch { round: round as u32, game, from, turns })
        }
        _ => FromPhone::Moves(Batch { round: 1, game: 0, from, turns }),
    };
    line.write()
}

/// None that ends the round or is about the bystander, whose seat is 1. A bent one may still be.
fn any_command(dice: &mut Dice) -> String {
    let number = dice.random_range(22..30) + 200 * u32::from(dice.random::<bool>());
    let command = match dice.random_range(0..9) {
        0 => Command::Start { seconds: any_number(dice) as u32 },
        1 => Command::Rename(number, any_name(dice)),
        2 => Command::Remove(number),
        3 => Command::Approve(vec![number, any_number(dice) as u32]),
        4 => Command::Grant(vec![any_number(dice) as u32, number]),
        5 => Command::Decline(any_number(dice) as u32),
        6 => Command::Title(any_text(dice)),
        7 => Command::Pass(dice.random()),
        _ => Command::Set(
            *[Switch::ApproveNames, Switch::HideTable].choose(dice).unwrap(),
            dice.random(),
        ),
    };
    serde_json::to_string(&command).unwrap()
}

fn any_request(dice: &mut Dice, server: &Server, host: &Host) {
    let code = encoded(&now_and_then_bent(dice, host.opened.code.clone()));
    let number = encoded(&any_name(dice));
    let paths = [
        format!("rooms/{code}/keys"),
        format!("rooms/{code}/totals.csv"),
        format!("rooms/{code}/rounds/{number}"),
        format!("rooms/{code}/rounds/{}", any_number(dice)),
        format!("rooms/{number}/addresses"),
        "rooms/play".into(),
    ];
    for path in paths {
        let answer =
            request(server, ["GET", "POST"].choose(dice).unwrap(), &path, &host.opened.key);
        assert!(answer.status < 500, "{path}: {answer:?}");
    }
}
