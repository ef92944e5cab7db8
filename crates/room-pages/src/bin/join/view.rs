//! Shows a [`Page`] in join.html.

use dial2048_board::browser::by_id;
use dial2048_core::ext::BoardExt;
use dial2048_core::game::Game;
use dial2048_core::rules::{Band, Level, Odds, Step};
use dial2048_core::words::{grouped, percent};
use dial2048_room::lines::{Seat, Standing};
use dial2048_room::phone::{News, Phone};
use dial2048_room::refused::Refused;
use dial2048_room::round::{HURRY_SECONDS, RULES, Stage, best_score, clock_face};
use dial2048_room_pages::dom::{self, attribute, flag, text, visible};
use dial2048_room_pages::words;
use wasm_bindgen::prelude::*;

use super::{NameChange, Page};

/// With this few empty cells the tip is to turn the dial down, and with this many, up.
const FULL_CELLS: usize = 3;
const ROOMY_CELLS: usize = 7;

/// Leaves only the form for a code, and says why, if a code was given.
pub fn ask_for_code(why: Refused) {
    attribute("status", "data-code", "");
    if !dom::input("code").value().is_empty() {
        text("notice", &words::why(why));
    }
    dom::focus("code");
    dom::input("code").select();
}

pub fn show(page: &Page) {
    if let Some(why) = page.connection.dismissal() {
        return ask_for_code(why);
    }
    let stage = page.stage();
    let state = match stage {
        None | Some(Stage::Countdown(_)) => "lobby",
        Some(Stage::Playing(_)) => "playing",
        Some(Stage::Collecting | Stage::Closed) => "over",
    };
    attribute("round", "data-state", state);
    flag("round", "data-warm-up", stage.is_none());
    show_seat(page, stage);
    show_figures(page, stage);
    show_board(page.phone.game());
    show_cover(page, stage);
    show_dial(page.phone.level);
    text("notice", &notice(page, stage).unwrap_or_default());
    text("tip", &tip(&page.phone, stage).unwrap_or_default());
}

fn show_seat(page: &Page, stage: Option<Stage>) {
    let seat = page.phone.seat();
    let standing = seat.map(|seat| seat.standing);
    let is_between_rounds = matches!(stage, None | Some(Stage::Closed));
    let is_live = !page.is_replaced;
    let asks_name = is_live
        && (matches!(standing, Some(Standing::Nobody | Standing::Removed))
            || page.name_change.is_some() && is_between_rounds);
    let has_seat = page.has_seat();
    let renames = has_seat && page.name_change == Some(NameChange::Correction);
    // The field must not keep the keys, or a phone's keyboard, once it is gone.
    if !asks_name && !by_id("name-form").has_attribute("hidden") {
        dom::focus("board");
    }
    visible("name-form", asks_name);
    visible("figures", !asks_name);
    flag("join", "disabled", false);
    text("join", &words::get(if renames { "join.rename" } else { "join.join" }));
    visible("keep-name", page.name_change.is_some());
    visible("new-name-label", !renames);
    visible("own-name-label", renames);
    visible("this-is-me", page.phone.news == Some(News::Refused(Refused::NameTaken)));
    let can_change_name = is_live && !asks_name && is_between_rounds;
    visible("correct-name", can_change_name && has_seat);
    visible("not-me", can_change_name && seat.is_some());
    text("own-name", seat.filter(|_| has_seat).map_or("", |seat| &seat.name));
    flag("round", "data-seated", has_seat);
}

fn show_figures(Page { phone, connection, .. }: &Page, stage: Option<Stage>) {
    let game = phone.game();
    let score = game.position().score();
    text("score", &grouped(score.total()));
    text("base", &grouped(score.base()));
    text("bonus", &grouped(score.bonus()));
    text("moves", &grouped(game.moves() as u64));

    let length = phone.round().and_then(|round| round.ends?.checked_sub(round.starts));
    let seconds = match stage {
        None => None,
        Some(Stage::Countdown(_)) => length.map(|length| length / 1000),
        Some(Stage::Playing(left)) => left,
        Some(Stage::Collecting | Stage::Closed) => Some(0),
    };
    text("clock", &seconds.map(clock_face).unwrap_or_default());
    visible("clock-box", seconds.is_some() && stage != Some(Stage::Closed));
    flag("clock", "data-hurry", seconds.is_some_and(|left| (1..=HURRY_SECONDS).contains(&left)));

    let place = phone.place().filter(|place| place.rank.is_some());
    visible("place-box", place.is_some());
    let is_overall = place.is_some_and(|place| place.is_overall);
    text("place-label", &words::get(if is_overall { "join.overall" } else { "join.place" }));
    // Offline, the others move on and the phone does not hear of it.
    let is_stale = connection.is_lost() && stage != Some(Stage::Closed);
    let rank = place.and_then(|place| place.rank);
    let rank = rank.map(|rank| if is_stale { "?".into() } else { grouped(rank as u64) });
    text("place", &rank.unwrap_or_default());
    text("place-of", &words::count("join.of", place.map_or(0, |place| place.of as u64)));
}

fn show_board(game: &Game) {
    attribute("status", "data-state", if game.state().is_finished() { "over" } else { "playing" });
    let cells = by_id("cells").get_elements_by_tag_name("td");
    let empty = words::get("empty");
    for (index, tile) in game.position().board().cells().iter().enumerate() {
        let value = tile.map(|tile| tile.value().to_string());
        dom::set_text(&cells.item(index as u32).unwrap_throw(), value.as_ref().unwrap_or(&empty));
    }
}

/// What lies over the board while it takes no moves.
fn show_cover(page: &Page, stage: Option<Stage>) {
    let phone = &page.phone;
    let game = phone.game();
    let can_play_again = phone.can_play_again(page.connection.now());
    let is_replaced = page.is_replaced;
    let cover = match stage {
        _ if is_replaced => Some(("away", words::get("join.replaced"), String::new())),
        _ if phone.seat().is_none() => Some(("away", words::get("join.connecting"), String::new())),
        Some(Stage::Countdown(left)) => {
            Some(("countdown", grouped(left), words::get("join.ready")))
        }
        Some(Stage::Collecting) => {
            let key = if phone.has_unstored_moves() { "join.sending" } else { "join.collecting" };
            Some(("ended", words::get("join.round-over"), words::get(key)))
        }
        Some(Stage::Closed) => Some(result(phone)),
        _ if game.state().is_finished() => {
            let title =
                if game.moves_left() == Some(0) { "all-moves-played" } else { "join.locked" };
            let detail = match stage {
                None => "join.was-warm-up",
                _ if can_play_again => "join.best-counts",
                _ => "join.others-play",
            };
            Some(("ended", words::get(title), words::count(detail, best_score(phone.games()))))
        }
        _ => None,
    };
    visible("cover", cover.is_some());
    flag("square", "data-covered", cover.is_some());
    let (kind, title, detail) = cover.unwrap_or_default();
    attribute("cover", "data-kind", kind);
    text("cover-title", &title);
    text("cover-detail", &detail);
    visible("again", can_play_again && !is_replaced);
    visible("play-here", is_replaced);
    let replay = phone.replay().filter(|_| game.moves() > 0 && !is_replaced);
    visible("replay", replay.is_some());
    attribute("replay", "href", replay.unwrap_or("./"));
}

fn result(phone: &Phone) -> (&'static str, String, String) {
    let Some(place) = phone.place() else { return Default::default() };
    let kind = match place.rank {
        Some(1) => "gold",
        Some(2) => "silver",
        Some(3) => "bronze",
        _ => "result",
    };
    let title = match place.rank {
        None => "join.no-points",
        Some(_) if place.is_overall => "join.overall-place-is",
        Some(_) => "join.place-is",
    };
    let has_round_points = place.rank.is_some() && !place.is_overall;
    let detail = if has_round_points { "join.points" } else { "join.total" };
    let (rank, of) = (grouped(place.rank.unwrap_or(0) as u64), grouped(place.of as u64));
    let (score, total) = (grouped(best_score(phone.games())), grouped(place.total));
    let blanks = [("rank", &*rank), ("of", &of), ("score", &score), ("total", &total)];
    (kind, words::fill(title, &blanks), words::fill(detail, &blanks))
}

fn show_dial(level: Level) {
    let band = words::named("band", level.band().name());
    let number = level.get().to_string();
    dom::input("difficulty").set_value(&number);
    attribute("difficulty", "aria-valuetext", &format!("{band} {number}"));
    attribute("dial", "data-band", level.band().name());
    attribute("stage", "data-band", level.band().name());
    text("difficulty-name", &band);
    text("level", &number);
    text("bonus-rate", &format!("{}%", RULES.bonus_rate(level)));
    for (tile, weight) in Odds::TILES.into_iter().zip(RULES.odds(level).weights()) {
        let id = format!("odds-{}", tile.value());
        text(&id, &percent(weight));
        flag(&id, "data-never", weight == 0);
    }
}

fn notice(page: &Page, stage: Option<Stage>) -> Option<String> {
    if page.is_replaced {
        return None;
    }
    if let Some(why) = page.connection.turned_away() {
        return Some(words::why(why));
    }
    if page.connection.is_lost() {
        let is_playing = matches!(stage, Some(Stage::Playing(_)));
        return Some(words::get(if is_playing { "join.offline-playing" } else { "join.offline" }));
    }
    if let Some(news) = page.phone.news {
        return Some(match news {
            News::Refused(Refused::NameTaken) => words::get("join.name-taken"),
            News::Refused(why) => words::why(why),
            News::WasAway => words::get("join.was-away"),
            News::Declined => words::get("join.declined"),
            News::SeatMoved => words::get("join.seat-moved"),
        });
    }
    let Seat { standing, number, name } = page.phone.seat()?;
    let key = match standing {
        Standing::Removed => "join.removed",
        Standing::Asking => "join.asking",
        Standing::Claiming => "join.claiming",
        Standing::Unapproved if matches!(stage, None | Some(Stage::Closed)) => "join.unapproved",
        _ if page.store.has_failed && stage.is_none() => "join.cannot-save",
        _ => return None,
    };
    Some(words::fill(key, &[("name", name), ("n", &number.to_string())]))
}

/// The warm-up teaches the dial, and a round reminds of it.
fn tip(phone: &Phone, stage: Option<Stage>) -> Option<String> {
    let game = phone.game();
    let empty_cells = game.position().board().empty_cells().count();
    let band = phone.level.band();
    let key = match stage {
        Some(Stage::Countdown(_)) => "join.how-to-win",
        Some(Stage::Collecting) => return None,
        Some(Stage::Closed) => "join.next-round",
        _ if game.state().is_finished() => return None,
        None if !phone.seat()?.standing.plays() => "join.only-warm-up",
        None if game.moves() < 3 => "join.swipe",
        _ if empty_cells <= FULL_CELLS && band > Band::Easy => "join.turn-down",
        _ if empty_cells >= ROOMY_CELLS && band < Band::Hard => "join.turn-up",
        None if band >= Band::Hard => "join.dial-is-up",
        _ if phone.games().len() > 1 => {
            return Some(words::count("join.best", best_score(phone.games())));
        }
        _ => return None,
    };
    Some(words::count(key, RULES.bonus_rate(phone.level).into()))
}

/// Tells a screen reader of a move.
pub fn announce(step: &Step) {
    let direction = words::named("direction", step.slide().direction().name());
    let mut said = words::fill("moved", &[("direction", &direction)]);
    let side = step.slide().board().size().side();
    for spawn in step.spawns() {
        let tile = spawn.tile.value().to_string();
        let (row, column) =
            ((spawn.cell / side + 1).to_string(), (spawn.cell % side + 1).to_string());
        said += &words::fill("spawned", &[("tile", &tile), ("row", &row), ("column", &column)]);
    }
    text("speech", &said);
}
