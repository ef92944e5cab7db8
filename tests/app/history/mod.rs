//! The server's copy of a player's games.

mod failures;
mod keeping;
mod sharing;
mod sizes;

use dial2048::rules::Direction;
use dial2048_app::{Button, Page, Timer};
use dial2048_core::history::Status;
use dial2048_store::{MAX_GAMES, StorageError};

use crate::copies::{Copies, shared};
use crate::device::{DAY, Device, MINUTE};
use crate::server::Server;
use crate::tab::{Tab, assert_says};

fn device(number: u64) -> Device {
    let device = Device::numbered(number);
    device.has_server.set(true);
    device
}

/// A phone with one finished game, and a laptop that has joined it.
fn joined() -> (Copies, Tab, Tab) {
    let (mut copies, mut phone, mut laptop) =
        (Copies::default(), device(0).open(), device(1).open());
    phone.finish_after(20);
    copies.join(&mut laptop, &mut phone);
    (copies, phone, laptop)
}

fn erased(tab: Tab) -> Tab {
    tab.device.values.borrow_mut().clear();
    tab.device.open()
}

fn line(tab: &mut Tab) -> String {
    tab.show(Page::Settings);
    let line = tab.text("copy-line");
    tab.press(Button::Close);
    line
}

fn moves_of_games(tab: &Tab) -> Vec<usize> {
    let games = tab.device.store().games();
    let mut moves =
        Vec::from_iter(games.iter().filter(|it| it.has_own_moves()).map(|it| it.summary.moves));
    moves.sort();
    moves
}

fn names(tab: &Tab) -> Vec<String> {
    tab.device.store().players().listed().filter_map(|it| it.name.clone()).collect()
}

fn play_new(tab: &mut Tab, moves: usize) {
    tab.press(Button::NewGame);
    tab.finish_after(moves);
}

fn delete_latest(tab: &mut Tab) {
    tab.games();
    tab.press(Button::Delete);
    tab.press(Button::Close);
}

#[track_caller]
fn assert_agree(copies: &mut Copies, one: &mut Tab, other: &mut Tab) {
    copies.meet(one, other);
    assert_eq!(shared(&one.device), shared(&other.device));
    let before = copies.all.iter().map(|it| it.entries.clone()).collect::<Vec<_>>();
    copies.meet(one, other);
    assert!(copies.all.iter().map(|it| &it.entries).eq(&before), "they have not come to rest");
}
