//! Many games: their traffic, and the limits of the list.

use super::*;

fn with_games(count: usize) -> (Copies, Tab) {
    let (mut copies, mut tab) = (Copies::default(), device(0).open());
    tab.finish_after(7);
    (1..count).for_each(|_| play_new(&mut tab, 7));
    copies.sync(&mut tab);
    (copies, tab)
}

#[test]
fn a_game_costs_the_same_traffic_with_500_stored_as_with_50_and_dropping_deletes_none() {
    let [few, many] = [50, MAX_GAMES].map(|count| {
        let (mut copies, mut phone) = with_games(count);
        let mut laptop = device(1).open();
        copies.join(&mut laptop, &mut phone);
        copies.bytes = 0;
        play_new(&mut phone, 30);
        copies.sync(&mut phone);
        let bytes = copies.bytes;
        copies.meet(&mut laptop, &mut phone);
        assert_eq!(moves_of_games(&phone).len(), MAX_GAMES.min(count + 1));
        assert_eq!(moves_of_games(&laptop).len(), count + 1);
        bytes
    });
    assert!(many < few + 50 && few < 2000, "{few} and {many}");
}

#[test]
fn games_from_other_devices_make_the_list_no_longer_than_1000() {
    let (mut copies, mut phone) = with_games(MAX_GAMES);
    for _ in 0..51 {
        (0..10).for_each(|_| play_new(&mut phone, 8));
        copies.sync(&mut phone);
    }
    let mut phone = erased(phone);
    copies.serve(&mut phone);
    assert_eq!(moves_of_games(&phone).len(), 2 * MAX_GAMES);
    assert_eq!(phone.device.store().results().counted().count(), 1010);

    // Its shorter game is not dropped before the copy has it.
    let mut laptop = device(1).open();
    laptop.device.wait(-DAY);
    laptop.finish_after(2);
    copies.join(&mut laptop, &mut phone);
    assert!(copies.all[0].entries.contains_key(&format!("v4:game:{}", laptop.app.own_game().id)));
}

#[test]
fn joining_a_history_that_does_not_fit_costs_no_game_of_this_device() {
    let (mut copies, mut phone) = with_games(50);
    phone.name("Ada");
    let mut laptop = device(1).open();
    laptop.finish_after(33);
    laptop.name("Bo");
    copies.sync(&mut phone);
    laptop.device.fill_up(1000);
    copies.refusal = Some(Status::CopyFull);
    copies.join(&mut laptop, &mut phone);
    assert!(moves_of_games(&laptop).contains(&33));
}
