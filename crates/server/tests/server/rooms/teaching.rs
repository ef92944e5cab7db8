//! A pause and a discarded round on the disk, and the file of games.

use dial2048_core::rules::Level;
use dial2048_room::host::{Break, Command};
use dial2048_room::lines::FromPhone;
use dial2048_room::round::{Kind, Stage};

use super::clients::{Host, Player};
use super::keeping::after_kill;
use crate::harness::serve;

fn start(host: &mut Host, kind: Kind, players: &mut [&mut Player]) {
    host.send(Command::Start { kind, seconds: 300 });
    host.until(|host| host.view.round.is_some_and(|round| !round.is_closed));
    for player in players {
        player.until(|player| matches!(player.stage(), Some(Stage::Playing(_))));
    }
}

#[test]
fn a_pause_outlasts_a_restart_and_the_moves_that_it_overtook_count_after_it() {
    let server = serve();
    let mut host = Host::of_new_room(&server);
    let mut ada = host.player(&server, "Ada");
    start(&mut host, Kind::Experiment, &mut [&mut ada]);
    ada.play(5);
    host.send(Command::Pause(1, true));
    let paused = ada.until(|it| matches!(it.stage(), Some(Stage::Paused(_)))).stage();
    assert_eq!(ada.play(5).phone.game().moves(), 5);

    let server = after_kill(server);
    assert_eq!(ada.reload(&server).until(|it| it.stage().is_some()).stage(), paused);
    let mut host = Host::connect(&server, host.opened);
    assert_eq!(host.table.rows, []);
    host.send(Command::Pause(1, false));
    let score = ada.until_stored().score();
    host.until(|host| host.table.rows.first().is_some_and(|row| row.score == score));
}

#[test]
fn the_file_of_games_has_a_row_for_each_and_loses_a_discarded_round_for_good() {
    let server = serve();
    let mut host = Host::of_new_room(&server);
    let [mut ada, mut bo, mut idle] = ["Ada", "=1+1", "Idle"].map(|name| {
        let mut player = host.visitor(&server, &name.replace(['=', '+'], ""));
        player.ask(FromPhone::Join(name.into())).unwrap();
        player
    });
    for kind in [Kind::Race, Kind::Match] {
        start(&mut host, kind, &mut [&mut ada, &mut bo, &mut idle]);
        ada.play(10).until_stored();
        bo.phone.level = Level::MAX;
        bo.play(200).until_stored();
        host.end(&mut [&mut ada, &mut bo, &mut idle]);
    }
    host.send(Command::Discard(1));
    let server = after_kill(server);
    let mut host = Host::connect(&server, host.opened);
    assert_eq!(host.view.closed_rounds, [2]);

    let file = host.get(&server, "games.csv").body;
    let rows = Vec::from_iter(file.lines().map(|line| Vec::from_iter(line.split(','))));
    let headings = "\u{feff}round,date,kind,name,game,moves,mean level,dealt 2,dealt 4,dealt 8,dealt 16,\
        expected 2,expected 4,expected 8,expected 16,base,bonus,expected bonus,score,ending";
    assert_eq!((rows[0].join(","), rows.len()), (headings.into(), 3));
    assert_eq!(rows[1][2..7], ["match", "Ada", "1", "10", "20"]);
    // Ten tiles at level 20 are seven 2s and three 4s, worth 26, of which 40% is 10.4.
    assert_eq!((&rows[1][11..15], rows[1][17]), (&["7", "3", "0", "0"][..], "10"));
    let [twos, fours, base, bonus, score] =
        [7, 8, 15, 16, 18].map(|at| rows[1][at].parse::<u64>().unwrap());
    assert_eq!([twos + fours, bonus, base + bonus], [10, (2 * twos + 4 * fours) * 4 / 10, score]);
    assert_eq!([rows[1][19], rows[2][3], rows[2][19]], ["time", "'=1+1", "locked"]);
    assert_eq!(score, ada.score());

    assert_eq!(ada.reload(&server).until(|it| it.stage().is_some()).phone.replay(), None);
    host.send(Command::Show(Break::Lobby));
    ada.until(|it| it.phone.replay().is_some());
}
