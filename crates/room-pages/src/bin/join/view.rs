//! What `/join` should show of a [`Page`].

use dial2048_core::ext::BoardExt;
use dial2048_core::rules::{Band, Step};
use dial2048_core::words::grouped;
use dial2048_kit::{View, game};
use dial2048_room::lines::{Seat, Standing};
use dial2048_room::phone::{News, Phone};
use dial2048_room::refused::Refused;
use dial2048_room::round::{HURRY_SECONDS, RULES, Stage, best_score, clock_face};
use dial2048_room_pages::words::{self, WORDS};

use super::{NameChange, Page, phrase::Phrase};

/// With this few empty cells the tip is to turn the dial down, and with this many, up.
const FULL_CELLS: usize = 3;
const ROOMY_CELLS: usize = 7;

pub fn of(page: &Page) -> View {
    let mut view = View::default();
    let stage = page.stage();
    let state = match stage {
        None | Some(Stage::Countdown(_)) => "lobby",
        Some(Stage::Playing(_)) => "playing",
        Some(Stage::Collecting | Stage::Closed) => "over",
    };
    view.attribute("round", "data-state", state);
    view.flag("round", "data-warm-up", stage.is_none());
    let (game, level) = (page.phone.game(), page.phone.level);
    view.attribute(
        "status",
        "data-state",
        if game.state().is_finished() { "over" } else { "playing" },
    );
    view.attribute("stage", "data-band", level.band().name());
    game::show_scores(&mut view, &WORDS, game);
    // With no clock, only the moves can run out.
    view.visible("limit-box", stage == Some(Stage::Playing(None)) && !game.state().is_finished());
    view.number("moves-left", game.moves_left().unwrap_or(0) as u64);
    game::show_cells(&mut view, &WORDS, game.position().board());
    game::show_dial(&mut view, &WORDS, RULES, level);
    show_seat(&mut view, page, stage);
    show_figures(&mut view, page, stage);
    show_cover(&mut view, page, stage);
    view.text("notice", &notice(page, stage).unwrap_or_default());
    view.text("tip", &tip(&page.phone, stage).unwrap_or_default());
    view
}

fn show_seat(view: &mut View, page: &Page, stage: Option<Stage>) {
    let seat = page.phone.seat();
    let standing = seat.map(|seat| seat.standing);
    let is_between_rounds = matches!(stage, None | Some(Stage::Closed));
    let is_live = !page.is_replaced;
    let asks_name = is_live
        && (matches!(standing, Some(Standing::Nobody | Standing::Removed))
            || page.name_change.is_some() && is_between_rounds);
    let has_seat = page.has_seat();
    let renames = has_seat && page.name_change == Some(NameChange::Correction);
    view.visible("name-form", asks_name);
    view.visible("figures", !asks_name);
    view.enabled("join", true);
    view.text("join", WORDS.get(if renames { Phrase::Rename } else { Phrase::Join }));
    view.visible("keep-name", page.name_change.is_some());
    view.visible("new-name-label", !renames);
    view.visible("own-name-label", renames);
    view.visible("this-is-me", page.phone.news == Some(News::Refused(Refused::NameTaken)));
    let can_change_name = is_live && !asks_name && is_between_rounds;
    view.visible("correct-name", can_change_name && has_seat);
    view.visible("not-me", can_change_name && seat.is_some());
    view.text("own-name", seat.filter(|_| has_seat).map_or("", |seat| &seat.name));
    view.flag("round", "data-seated", has_seat);
}

fn show_figures(view: &mut View, Page { phone, connection, .. }: &Page, stage: Option<Stage>) {
    let length = phone.round().and_then(|round| round.ends?.checked_sub(round.starts));
    let seconds = match stage {
        None => None,
        Some(Stage::Countdown(_)) => length.map(|length| length / 1000),
        Some(Stage::Playing(left)) => left,
        Some(Stage::Collecting | Stage::Closed) => Some(0),
    };
    view.text("clock", &seconds.map(clock_face).unwrap_or_default());
    view.visible("clock-box", seconds.is_some() && stage != Some(Stage::Closed));
    view.flag(
        "clock",
        "data-hurry",
        seconds.is_some_and(|left| (1..=HURRY_SECONDS).contains(&left)),
    );

    let place = phone.place().filter(|place| place.rank.is_some());
    view.visible("place-box", place.is_some());
    let is_overall = place.is_some_and(|place| place.is_overall);
    view.text("place-label", WORDS.get(if is_overall { Phrase::Overall } else { Phrase::Place }));
    // Offline, the others move on and the phone does not hear of it.
    let is_stale = connection.is_lost() && stage != Some(Stage::Closed);
    let rank = place.and_then(|place| place.rank);
    let rank = rank.map(|rank| if is_stale { "?".into() } else { grouped(rank as u64) });
    view.text("place", &rank.unwrap_or_default());
    view.text("place-of", &WORDS.count(Phrase::Of, place.map_or(0, |place| place.of as u64)));
}

/// What lies over the board while it takes no moves.
fn show_cover(view: &mut View, page: &Page, stage: Option<Stage>) {
    let phone = &page.phone;
    let game = phone.game();
    let can_play_again = phone.can_play_again(page.connection.now());
    let is_replaced = page.is_replaced;
    let cover = match stage {
        _ if is_replaced => Some(("away", WORDS.get(Phrase::Replaced).into(), String::new())),
        _ if phone.seat().is_none() => {
            Some(("away", WORDS.get(Phrase::Connecting).into(), String::new()))
        }
        Some(Stage::Countdown(left)) => {
            Some(("countdown", grouped(left), WORDS.get(Phrase::Ready).into()))
        }
        Some(Stage::Collecting) => {
            let key = if phone.has_unstored_moves() { Phrase::Sending } else { Phrase::Collecting };
            Some(("ended", WORDS.get(Phrase::RoundOver).into(), WORDS.get(key).into()))
        }
        Some(Stage::Closed) => Some(result(phone)),
        _ if game.state().is_finished() => {
            let title = if game.moves_left() == Some(0) {
                WORDS.get("all-moves-played")
            } else {
                WORDS.get(Phrase::Locked)
            };
            let detail = match stage {
                None => Phrase::WasWarmUp,
                _ if can_play_again => Phrase::BestCounts,
                _ => Phrase::OthersPlay,
            };
            Some(("ended", title.into(), WORDS.count(detail, best_score(phone.games()))))
        }
        _ => None,
    };
    view.visible("cover", cover.is_some());
    let (kind, title, detail) = cover.unwrap_or_default();
    view.attribute("cover", "data-kind", kind);
    view.attribute("cover-medal", "data-medal", kind);
    view.text("cover-title", &title);
    view.text("cover-detail", &detail);
    view.visible("again", can_play_again && !is_replaced);
    view.visible("play-here", is_replaced);
    let replay = phone.replay().filter(|_| game.moves() > 0 && !is_replaced);
    view.visible("replay", replay.is_some());
    view.attribute("replay", "href", replay.unwrap_or("./"));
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
        None => Phrase::NoPoints,
        Some(_) if place.is_overall => Phrase::OverallPlaceIs,
        Some(_) => Phrase::PlaceIs,
    };
    let (rank, of) = (grouped(place.rank.unwrap_or(0) as u64), grouped(place.of as u64));
    let title = WORDS.fill(title, &[("rank", &rank), ("of", &of)]);
    (kind, title, WORDS.count(Phrase::Total, place.total))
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
        return Some(
            WORDS.get(if is_playing { Phrase::OfflinePlaying } else { Phrase::Offline }).into(),
        );
    }
    if let Some(news) = page.phone.news {
        let key = match news {
            News::Refused(Refused::NameTaken) => Phrase::NameTaken,
            News::Refused(why) => return Some(words::why(why)),
            News::WasAway => Phrase::WasAway,
            News::Declined => Phrase::Declined,
            News::SeatMoved => Phrase::SeatMoved,
        };
        return Some(WORDS.get(key).into());
    }
    let Seat { standing, number, name } = page.phone.seat()?;
    let key = match standing {
        Standing::Removed => Phrase::Removed,
        Standing::Asking => Phrase::Asking,
        Standing::Claiming => Phrase::Claiming,
        Standing::Unapproved if matches!(stage, None | Some(Stage::Closed)) => Phrase::Unapproved,
        _ if page.store.has_failed && stage.is_none() => Phrase::CannotSave,
        _ => return None,
    };
    Some(WORDS.fill(key, &[("name", name), ("n", &number.to_string())]))
}

/// The warm-up teaches the dial, and a round reminds of it.
fn tip(phone: &Phone, stage: Option<Stage>) -> Option<String> {
    let game = phone.game();
    let empty_cells = game.position().board().empty_cells().count();
    let band = phone.level.band();
    let key = match stage {
        Some(Stage::Countdown(_)) => Phrase::HowToWin,
        Some(Stage::Collecting) => return None,
        Some(Stage::Closed) => Phrase::NextRound,
        _ if game.state().is_finished() => return None,
        None if !phone.seat()?.standing.plays() => Phrase::OnlyWarmUp,
        None if game.moves() < 3 => Phrase::Swipe,
        _ if empty_cells <= FULL_CELLS && band > Band::Easy => Phrase::TurnDown,
        _ if empty_cells >= ROOMY_CELLS && band < Band::Hard => Phrase::TurnUp,
        None if band >= Band::Hard => Phrase::DialIsUp,
        _ if phone.games().len() > 1 => {
            return Some(WORDS.count(Phrase::Best, best_score(phone.games())));
        }
        _ => return None,
    };
    Some(WORDS.count(key, RULES.bonus_rate(phone.level).into()))
}

/// What a screen reader hears of a move.
pub fn spoken(step: &Step) -> String {
    let direction = WORDS.named("direction", step.slide().direction().name());
    let mut said = WORDS.fill("moved", &[("direction", direction)]);
    let side = step.slide().board().size().side();
    for spawn in step.spawns() {
        let tile = spawn.tile.value().to_string();
        let (row, column) =
            ((spawn.cell / side + 1).to_string(), (spawn.cell % side + 1).to_string());
        said += &WORDS.fill("spawned", &[("tile", &tile), ("row", &row), ("column", &column)]);
    }
    said
}
