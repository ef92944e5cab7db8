//! Joining, "This is me", and the host's tools for names.

use dial2048_room::host::{Admission, Command, Switch};
use dial2048_room::lines::{FromPhone, Standing};
use dial2048_room::phone::News;
use dial2048_room::refused::Refused;

use super::clients::Host;
use crate::harness::serve;

fn join(name: &str) -> FromPhone {
    FromPhone::Join(name.into())
}

fn claim(name: &str) -> FromPhone {
    FromPhone::Claim(name.into())
}

#[test]
fn a_name_that_will_not_do_is_refused_with_its_cause() {
    let server = serve();
    let mut host = Host::of_new_room(&server);
    let _ada = host.player(&server, "Ada");
    let mut phone = host.visitor(&server, "b");
    for (name, why) in [
        ("ＡＤＡ ", Refused::NameTaken),
        ("A\u{200b}da", Refused::NameTaken),
        ("\u{200b}", Refused::BadName),
        ("a\nseat shown 1 b", Refused::BadName),
        (&"名".repeat(25), Refused::LongName),
    ] {
        assert_eq!(phone.ask(join(name)), Err(why), "{name}");
    }

    host.send(Command::Set(Switch::Lock, true)).until(|it| it.view.settings.is_locked);
    assert_eq!(phone.ask(join("Bo")), Err(Refused::Locked));
    assert_eq!(phone.ask(join("Ada")), Err(Refused::NameTaken));
    assert_eq!(phone.ask(claim("Ada")), Ok(Standing::Claiming), "the lock is for new players");
}

#[test]
fn this_is_me_moves_the_seat_with_its_game_and_stops_the_old_token() {
    let server = serve();
    let mut host = Host::of_new_room(&server);
    let mut old = host.player(&server, "Ada");
    host.start(60, &mut [&mut old]);
    let game = old.play(7).until_stored().phone.game().clone();
    let [mut new, mut impostor] = ["new", "impostor"].map(|device| host.visitor(&server, device));
    assert_eq!(new.ask(claim("ada")), Ok(Standing::Claiming));
    assert_eq!(impostor.ask(claim("Ada")), Ok(Standing::Claiming));
    new.socket.send("moves 1 0 7 20l");
    assert_eq!(new.socket.refusal(), Refused::NoSeat);

    host.send(Command::Grant(vec![new.phone.seat().unwrap().number]));
    assert_eq!(new.until(|it| it.stage().is_some()).phone.game(), &game);
    for (phone, news) in [(&mut old, News::SeatMoved), (&mut impostor, News::Declined)] {
        assert_eq!(
            phone.until(|it| it.standing() == Some(Standing::Nobody)).phone.news,
            Some(news)
        );
        phone.socket.send("moves 1 0 7 20l");
        assert_eq!(phone.socket.refusal(), Refused::NoSeat);
    }
}

#[test]
fn a_name_that_waits_for_approval_plays_but_is_not_on_the_wall() {
    let server = serve();
    let mut host = Host::of_new_room(&server);
    host.send(Command::Set(Switch::ApproveNames, true)).until(|it| it.view.settings.approves_names);
    let (mut rude, mut bo) = (host.player(&server, "Rude"), host.player(&server, "Bo"));
    host.start(60, &mut [&mut rude, &mut bo]);
    let names =
        |host: &Host| host.table.rows.iter().map(|row| row.name.clone()).collect::<Vec<_>>();
    assert_eq!(names(&host), [None, None]);

    host.end(&mut [&mut rude, &mut bo]);
    assert!(!host.get(&server, "rounds/1").body.contains("by="));

    host.send(Command::Rename(1, "bo".into()));
    assert_eq!(host.socket.refusal(), Refused::NameTaken);
    host.send(Command::Rename(1, "Rudi".into())).send(Command::Approve(vec![2]));
    host.until(|it| names(it) == [Some("Rudi".into()), Some("Bo".into())]);
    rude.until(|it| it.phone.seat().unwrap().name == "Rudi");
}

#[test]
fn a_removed_player_is_off_every_list_and_must_ask_to_come_back() {
    let server = serve();
    let mut host = Host::of_new_room(&server);
    let mut rude = host.player(&server, "Rude");
    host.start(60, &mut [&mut rude]);
    let score = rude.play(20).until_stored().score();
    assert_eq!(rude.ask(join("Twice")), Err(Refused::InRound));
    host.send(Command::Remove(1)).until(|it| it.table.players == 0).end(&mut []);
    assert!(!host.get(&server, "totals.csv").body.contains("Rude"));
    assert_eq!(host.get(&server, "rounds/1").body, "[]");

    rude.until(|it| it.standing() == Some(Standing::Removed));
    assert_eq!(rude.ask(join("rude")), Err(Refused::NameBarred));
    assert_eq!(rude.ask(claim("Rude")), Err(Refused::NameBarred));
    assert_eq!(rude.ask(join("Kind")), Ok(Standing::Asking));
    host.send(Command::Approve(vec![2]));
    rude.until(|it| it.standing() == Some(Standing::Shown));

    // A removal by mistake loses nothing.
    host.send(Command::Approve(vec![1]))
        .until(|it| it.people.seats[0].admission == Admission::Shown);
    assert!(host.get(&server, "totals.csv").body.contains(&format!("1,Rude,{score},1,")));
}

#[test]
fn the_csv_adds_up_the_rounds_shares_places_and_keeps_names_as_text() {
    let server = serve();
    let mut host = Host::of_new_room(&server);
    let [mut a, mut b, mut c] = ["a", "b", "c"].map(|device| host.visitor(&server, device));
    a.ask(join("=1+1")).unwrap();
    b.ask(join("张, \"伟\"")).unwrap();
    let mut scores = Vec::new();
    for round in 1..=2 {
        host.start(60, &mut [&mut a, &mut b]);
        b.play(20).until_stored();
        scores.push(a.play(20).until_stored().score());
        if round == 2 {
            c.ask(join("Late")).unwrap();
            c.until(|it| it.stage().is_some());
            host.end(&mut [&mut a, &mut b, &mut c]);
        } else {
            host.end(&mut [&mut a, &mut b]);
        }
    }
    let file = host.get(&server, "totals.csv").body;
    let lines: Vec<&str> = file.split("\r\n").collect();
    assert!(lines[0].starts_with("\u{feff}rank,name,total,rounds,round 1 (20"), "{file}");
    let figures = format!("{},2,{},{}", scores[0] + scores[1], scores[0], scores[1]);
    let expected = [
        &format!("1,'=1+1,{figures}"),
        &format!("1,\"张, \"\"伟\"\"\",{figures}"),
        "3,Late,0,1,,0",
        "",
    ];
    assert_eq!(lines[1..], expected);
}
