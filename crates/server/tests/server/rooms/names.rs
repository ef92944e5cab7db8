//! Joining, "This is me", and the host's tools for names.

use dial2048_room::host::{Admission, Command, Exposure, Switch};
use dial2048_room::lines::{FromPhone, Standing};
use dial2048_room::phone::News;
use dial2048_room::refused::Refused;

use super::clients::Host;
use super::keeping::after_kill;
use crate::harness::serve;

fn join(name: &str) -> FromPhone {
    FromPhone::Join(name.into())
}

fn claim(name: &str) -> FromPhone {
    FromPhone::Claim(name.into())
}

fn approve(seat: u32, name: &str) -> Command {
    Command::Approve(vec![(seat, name.into())])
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
        ("a\rseat shown 1 b", Refused::BadName),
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
    new.connection.send("moves 1 0 7 20l");
    assert_eq!(new.connection.refusal(), Refused::NoSeat);

    host.send(Command::Grant(vec![new.phone.seat().unwrap().number]));
    assert_eq!(new.until(|it| it.stage().is_some()).phone.game(), &game);
    for (phone, news) in [(&mut old, News::SeatMoved), (&mut impostor, News::Declined)] {
        assert_eq!(
            phone.until(|it| it.standing() == Some(Standing::Nobody)).phone.news,
            Some(news)
        );
        phone.connection.send("moves 1 0 7 20l");
        assert_eq!(phone.connection.refusal(), Refused::NoSeat);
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
    rude.play(9).until_stored();
    bo.play(3).until_stored();
    assert_eq!(names(host.until(|it| it.table.rows.len() == 2)), [None, None]);

    host.end(&mut [&mut rude, &mut bo]);
    assert!(!host.get(&server, "rounds/1").body.contains("by="));

    host.send(Command::Rename(1, "bo".into()));
    assert_eq!(host.connection.refusal(), Refused::NameTaken);
    host.send(Command::Rename(1, "Rudi".into())).send(approve(2, "Bo"));
    host.until(|it| names(it) == [Some("Rudi".into()), Some("Bo".into())]);
    rude.until(|it| it.phone.seat().unwrap().name == "Rudi");
}

#[test]
fn a_doubtful_name_is_held_by_default_and_a_hidden_one_is_kept_for_the_host() {
    let server = serve();
    let mut host = Host::of_new_room(&server);
    let mut dickson = host.player(&server, "Dickson");
    host.visitor(&server, "namesake").ask(join("Player 1")).unwrap();
    assert_eq!(dickson.standing(), Some(Standing::Unapproved));
    host.start(60, &mut [&mut dickson]);
    let score = dickson.play(9).until_stored().score();
    host.end(&mut [&mut dickson]);
    let opened = host.opened;

    let mut server = server;
    for (command, exposure) in [
        (Command::Show(Default::default()), Exposure::Doubtful),
        (approve(1, "Dickson"), Exposure::Shown),
        (Command::Hide(1), Exposure::Hidden),
        (Command::LetBack(1), Exposure::Hidden),
        (approve(1, "Dickson"), Exposure::Shown),
    ] {
        Host::connect(&server, opened.clone()).send(command);
        server = after_kill(server);
        let host = Host::connect(&server, opened.clone());
        let on_replay = host.get(&server, "rounds/1").body.contains("Dickson");
        assert_eq!(host.people.seats[0].exposure, exposure);
        assert_eq!(
            [host.table.rows[0].name.is_some(), on_replay],
            [exposure == Exposure::Shown; 2]
        );
        assert!(host.get(&server, "totals.csv").body.contains(&format!("1,Dickson,{score},")));
    }
}

#[test]
fn the_hosts_decision_about_a_name_stands_whatever_its_phone_asks() {
    let server = serve();
    for decision in [Command::Rename(1, "Rudi".into()), Command::Hide(1)] {
        let mut host = Host::of_new_room(&server);
        let mut phone = host.player(&server, "Rude");
        host.send(decision);
        phone.until(|it| {
            it.phone.seat().unwrap().name == "Rudi" || it.standing() != Some(Standing::Shown)
        });
        host.send(Command::ForgetIdle);
        assert_eq!(phone.ask(join("RUDE")), Err(Refused::NameDecided));
        assert_eq!(phone.ask(FromPhone::HandOver("Rude 2".into())), Ok(Standing::Unapproved));
        assert_eq!(phone.ask(join("Rude 3")), Ok(Standing::Unapproved));
        assert_eq!(phone.ask(FromPhone::HandOver("Rude 4".into())), Ok(Standing::Unapproved));

        host.send(Command::ForgetIdle).send(approve(3, "Rude 4"));
        phone.until(|it| it.standing() == Some(Standing::Shown));
        assert_eq!(phone.ask(join("Rude 5")), Ok(Standing::Unapproved));
        host.until(|it| it.people.seats.last().is_some_and(|last| last.name == "Rude 5"));
        assert_eq!(host.people.seats.len(), 2, "a name that was passed over leaves no seat");
    }
}

#[test]
fn a_name_that_changes_after_its_approval_is_judged_again() {
    let server = serve();
    let mut host = Host::of_new_room(&server);
    let mut phone = host.player(&server, "Dickson");
    host.send(approve(1, "Dickson"));
    phone.until(|it| it.standing() == Some(Standing::Shown));
    assert_eq!(phone.ask(join("Dickhead")), Ok(Standing::Unapproved));
    // The host read the name before it changed.
    host.send(approve(1, "Dickson"));
    assert_eq!(phone.reload(&server).standing(), Some(Standing::Unapproved));
    assert_eq!(phone.ask(join("Richard")), Ok(Standing::Shown));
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
    host.send(Command::ForgetIdle);
    assert_eq!(rude.ask(join("Kinder")), Ok(Standing::Asking));
    host.send(approve(2, "Kinder"));
    rude.until(|it| it.standing() == Some(Standing::Shown));

    // A removal by mistake loses nothing.
    host.send(Command::LetBack(1)).until(|it| it.people.seats[0].admission == Admission::In);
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
        ",Late,0,1,,0",
        "",
    ];
    assert_eq!(lines[1..], expected);
}
