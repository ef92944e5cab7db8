//! Sends sound, bent and broken messages from phones and hosts, and requests to the rooms' routes.
//! `FUZZ_SECONDS=600` carries on with further seeds that long.

use std::collections::BTreeMap;
use std::{env, thread, time::Instant};

use dial2048_core::game::Game;
use dial2048_core::link::encoded;
use dial2048_room::host::{Command, Switch, ToHost};
use dial2048_room::lines::{Batch, FromPhone, ToPhone, Visit};
use dial2048_room::round;
use dial2048_room::round::Kind;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Dice, seq::IndexedRandom};

use super::clients::{Connection, Host, request};
use crate::fuzz::{any_text, bend};
use crate::harness::{Answer, Server, serve, token};

const PAGES_A_SEED: usize = 40;
const REQUESTS_A_PAGE: u64 = 15;
const MESSAGES_A_REQUEST: usize = 10;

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
    println!("{seeds} rooms, and their requests: {answers:?}");
}

fn try_one_room(dice: &mut Dice, answers: &mut BTreeMap<&'static str, u64>) {
    let server = serve();
    let mut host = Host::of_new_room(&server);
    let mut bystander = host.player(&server, "Bystander");
    host.start(300, &mut [&mut bystander]);
    let sample = bystander.play(60).until_stored().phone.game().clone();

    // Each request waits for a turn of the room, so the pages all ask at once.
    let mut pages = Vec::new();
    for number in 0..PAGES_A_SEED {
        let is_host = number % 4 == 0;
        let (route, secret) = if is_host {
            ("host", host.opened.key.clone())
        } else {
            ("play", token(&number.to_string()))
        };
        let connection = Connection::new(&server, route, &host.opened.code, &secret);
        let mut bodies = vec![format!("visit 1 0\njoin Seated{number}").into_bytes()];
        for earlier in 1..=REQUESTS_A_PAGE {
            let mut body = Visit { id: 1, earlier }.write();
            for _ in 0..MESSAGES_A_REQUEST {
                let message = if is_host { any_command(dice) } else { any_line(dice, &sample) };
                body = body + "\n" + &now_and_then_bent(dice, message);
            }
            let is_bent = number % 4 == 1;
            bodies.push(if is_bent { bend(dice, body.into_bytes()) } else { body.into_bytes() });
        }
        pages.push(thread::spawn(move || {
            bodies.iter().map(|body| outcome(&connection.post(body))).collect::<Vec<_>>()
        }));
        any_request(dice, &server, &host);
    }
    for outcome in pages.into_iter().flat_map(|page| page.join().unwrap()) {
        *answers.entry(outcome).or_default() += 1;
    }

    let own = bystander.play(10).until_stored().phone.game().clone();
    host.end(&mut [&mut bystander]);
    let games = host.get(&server, "rounds/1").json().as_array().unwrap().clone();
    let played = games.iter().filter(|game| game["score"] != 0).count();
    assert!(played > PAGES_A_SEED / 4, "too few batches get past the checks: {played} games");
    for game in games {
        let code = game["replay"].as_str().unwrap().split(['=', '&']).nth(1).unwrap();
        let replayed = Game::verify(code).unwrap();
        assert_eq!(game["score"], round::score(&replayed));
        assert!(game["seat"] != 1 || replayed.turns() == own.turns());
    }
    server.folder.run(&["check"]).unwrap();
    let log = server.whole_log();
    assert!(!log.contains("panicked") && !log.contains("ERROR"), "{log}");
}

/// Every line must be one that a page can read.
fn outcome(answer: &Answer) -> &'static str {
    assert!(answer.status < 500, "{answer:?}");
    let mut outcome = "done";
    for line in answer.body.split('\n') {
        match ToPhone::read(line) {
            Some(ToPhone::Refused(why) | ToPhone::TurnedAway(why)) => outcome = why.into(),
            Some(_) => {}
            None => drop(serde_json::from_str::<ToHost>(line).unwrap()),
        }
    }
    outcome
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
        0 if dice.random() => FromPhone::HandOver(any_name(dice)),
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
    let command = match dice.random_range(0..12) {
        0 => Command::Start { kind: Kind::Race, seconds: any_number(dice) as u32 },
        1 => Command::Rename(number, any_name(dice)),
        2 => Command::Remove(number),
        3 => {
            Command::Approve(vec![(number, any_name(dice)), (any_number(dice) as u32, "P1".into())])
        }
        4 => Command::Grant(vec![any_number(dice) as u32, number]),
        5 => Command::Decline(any_number(dice) as u32),
        6 => Command::Title(any_text(dice)),
        7 => Command::Pass(dice.random()),
        8 => Command::Hide(number),
        9 => Command::LetBack(number),
        10 => Command::ClearAbsent,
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
        format!("rooms/{code}/pass"),
        format!("rooms/{code}/play"),
    ];
    for path in paths {
        let answer =
            request(server, ["GET", "POST"].choose(dice).unwrap(), &path, &host.opened.key);
        assert!(answer.status < 500, "{path}: {answer:?}");
    }
}
