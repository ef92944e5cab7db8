//! What `/join` should show of a [`Page`].

use dial2048_core::ext::BoardExt;
use dial2048_core::rules::{Band, Step, Tile};
use dial2048_core::words::grouped;
use dial2048_kit::{View, game};
use dial2048_room::facts::Facts;
use dial2048_room::lines::{Place, Seat, Standing};
use dial2048_room::phone::{News, Phone};
use dial2048_room::refused::Refused;
use dial2048_room::round::{HURRY_SECONDS, Kind, RULES, Stage, best_score, clock_face};
use dial2048_room_pages::words::{self, WORDS};

use super::{NameChange, Page};

/// With this few empty cells the tip is to turn the dial down, and with this many, up.
const FULL_CELLS: usize = 3;
const ROOMY_CELLS: usize = 7;

pub fn of(page: &Page) -> View {
    let mut view = View::default();
    let stage = page.stage();
    let state = match stage {
        None | Some(Stage::Countdown(_)) => "lobby",
        Some(Stage::Playing(_) | Stage::Paused(_)) => "playing",
        Some(Stage::Collecting | Stage::Closed) => "over",
    };
    view.attribute("round", "data-state", state);
    view.flag("round", "data-warm-up", stage.is_none());
    let (phone, now) = (&page.phone, page.connection.now());
    let (game, fixed_level) = (phone.game(), phone.fixed_level(now));
    let level = fixed_level.unwrap_or(phone.level);
    view.attribute("status", "data-state", if phone.is_over() { "over" } else { "playing" });
    view.attribute("stage", "data-band", level.band().name());
    game::show_scores(&mut view, &WORDS, game);
    let moves_left = phone.round().map_or(game.moves_left().unwrap_or(0), |it| it.moves_left(game));
    view.number("moves-left", moves_left as u64);
    // In a race, the clock runs out first.
    let is_race = phone.round().is_none_or(|it| it.kind == Kind::Race && it.ends.is_some());
    view.visible("limit-box", !is_race && !phone.is_over() && state != "over");
    game::show_cells(&mut view, &WORDS, phone.board(now).position().board());
    view.enabled("difficulty", fixed_level.is_none());
    game::show_dial(&mut view, &WORDS, RULES, level);
    show_seat(&mut view, page, stage);
    show_figures(&mut view, page, stage);
    show_cover(&mut view, page, stage);
    view.text("notice", &notice(page, stage).unwrap_or_default());
    view.text("tip", &tip(phone, now).unwrap_or_default());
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
    view.text("join", WORDS.get(if renames { "join.rename" } else { "join.join" }));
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
        Some(Stage::Playing(left) | Stage::Paused(left)) => left,
        Some(Stage::Collecting | Stage::Closed) => Some(0),
    };
    view.text("clock", &seconds.map(clock_face).unwrap_or_default());
    view.visible("clock-box", seconds.is_some() && stage != Some(Stage::Closed));
    let is_hurry = seconds.is_some_and(|left| (1..=HURRY_SECONDS).contains(&left));
    view.flag("clock", "data-hurry", is_hurry);

    let place = phone.place().filter(|place| place.rank.is_some());
    view.visible("place-box", place.is_some_and(is_worth_showing));
    let is_overall = place.is_some_and(|place| place.is_overall);
    view.text("place-label", WORDS.get(if is_overall { "join.overall" } else { "join.place" }));
    // Offline, the others move on and the phone does not hear of it.
    let is_stale = connection.is_lost() && stage != Some(Stage::Closed);
    let rank = place.and_then(|place| place.rank);
    let rank = rank.map(|rank| if is_stale { "?".into() } else { grouped(rank as u64) });
    view.text("place", &rank.unwrap_or_default());
    view.text("place-of", &WORDS.count("join.of", place.map_or(0, |place| place.of as u64)));
}

/// As on the wall, nobody is told that they are last.
fn is_worth_showing(Place { rank, of, .. }: Place) -> bool {
    rank.is_some_and(|rank| rank == 1 || rank < of && (rank <= 3 || 2 * rank <= of))
}

/// What lies over the board while it takes no moves.
fn show_cover(view: &mut View, page: &Page, stage: Option<Stage>) {
    let phone = &page.phone;
    let now = page.connection.now();
    let (game, is_warm_up) = (phone.board(now), stage.is_none() || phone.plays_on(now));
    let can_play_again = phone.can_play_again(now);
    let is_replaced = page.is_replaced;
    let text = |key| WORDS.get(key).to_owned();
    let cover = match stage {
        _ if is_replaced => Some(("away", text("join.replaced"), String::new())),
        _ if phone.seat().is_none() => Some(("away", text("join.connecting"), String::new())),
        Some(Stage::Countdown(left)) => Some(("countdown", grouped(left), text("join.ready"))),
        Some(Stage::Paused(_)) => Some(("paused", text("join.paused"), text("join.look-up"))),
        Some(Stage::Collecting) => {
            let key = if phone.has_unstored_moves() { "join.sending" } else { "join.collecting" };
            Some(("ended", text("join.round-over"), text(key)))
        }
        Some(Stage::Closed) => Some(result(phone)),
        _ if game.state().is_finished() || !is_warm_up && phone.is_over() => {
            let round = phone.round().filter(|_| !is_warm_up);
            let is_locked = round.map_or(game.moves_left() != Some(0), |it| it.is_locked(game));
            let title = if is_locked { "join.locked" } else { "join.all-moves" };
            let detail = match (is_warm_up, can_play_again) {
                // Under a score that counts, "That was the warm-up" would alarm.
                (true, _) => stage.is_none().then_some("join.was-warm-up"),
                (_, true) => Some("join.best-counts"),
                _ => Some("join.others-play"),
            };
            let detail = detail.map(|detail| WORDS.count(detail, best_score(phone.games())));
            Some(("ended", WORDS.count(title, game.moves() as u64), detail.unwrap_or_default()))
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
    let replay = phone.replay().filter(|_| !is_replaced);
    view.visible("replay", replay.is_some());
    view.attribute("replay", "href", &replay.map_or("./".into(), |it| format!("{it}&review=1")));
}

/// It leads with something of the player's own, and not with their place.
fn result(phone: &Phone) -> (&'static str, String, String) {
    let Some(place) = phone.place() else { return Default::default() };
    let kind = match place.rank.filter(|_| is_worth_showing(place)) {
        Some(1) => "gold",
        Some(2) => "silver",
        Some(3) => "bronze",
        _ => "result",
    };
    let game = phone.game();
    let highest = game.position().board().highest().map_or(0, Tile::value);
    let title = match place {
        Place { is_overall: true, total, .. } => {
            return (kind, WORDS.count("join.total-so-far", total), String::new());
        }
        _ if game.moves() == 0 => return (kind, WORDS.get("join.no-points").into(), String::new()),
        Place { is_personal_best: true, .. } => WORDS.get("join.personal-best").into(),
        _ => WORDS.fill("join.you-made", &[("tile", &highest.to_string())]),
    };
    let [bonus, expected] =
        [game.position().score().bonus(), Facts::of(game).expected_bonus].map(grouped);
    (kind, title, WORDS.fill("join.bonus-beside", &[("bonus", &bonus), ("expected", &expected)]))
}

fn notice(page: &Page, stage: Option<Stage>) -> Option<String> {
    if page.is_replaced {
        return None;
    }
    if let Some(why) = page.connection.turned_away() {
        return Some(words::why(why));
    }
    if page.connection.is_lost() {
        let is_playing = matches!(stage, Some(Stage::Playing(_))) && !page.phone.is_over();
        let key = if is_playing { "join.offline-playing" } else { "join.offline" };
        return Some(WORDS.get(key).into());
    }
    if let Some(news) = page.phone.news {
        let key = match news {
            News::Refused(Refused::NameTaken) => "join.name-taken",
            News::Refused(why) => return Some(words::why(why)),
            News::WasAway => "join.was-away",
            News::Declined => "join.declined",
            News::SeatMoved => "join.seat-moved",
        };
        return Some(WORDS.get(key).into());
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
    Some(WORDS.fill(key, &[("name", name), ("n", &number.to_string())]))
}

/// The warm-up teaches the dial, and a round reminds of it.
fn tip(phone: &Phone, now: u64) -> Option<String> {
    let (game, stage) = (phone.game(), phone.stage(now));
    let empty_cells = game.position().board().empty_cells().count();
    let band = phone.level.band();
    let key = match stage {
        Some(Stage::Countdown(_)) => {
            let kind = phone.round()?.kind;
            let rule = match kind {
                Kind::Match => "join.match-is",
                Kind::Race => "join.how-to-win",
                Kind::Experiment => "join.experiment-is",
            };
            return Some(WORDS.count(rule, kind.moves() as u64));
        }
        Some(Stage::Paused(_) | Stage::Collecting) => return None,
        Some(Stage::Closed) => "join.next-round",
        _ if phone.plays_on(now) && phone.has_unstored_moves() => "join.sending",
        _ if phone.plays_on(now) => "join.plays-on",
        _ if phone.is_over() || phone.replay().is_some() => return None,
        _ if phone.fixed_level(now).is_some() => "join.dial-is-fixed",
        None if !phone.seat()?.standing.plays() => "join.only-warm-up",
        None if game.moves() < 3 => "join.swipe",
        _ if empty_cells <= FULL_CELLS && band > Band::Easy => "join.turn-down",
        _ if empty_cells >= ROOMY_CELLS && band < Band::Hard => "join.turn-up",
        None if band >= Band::Hard => "join.dial-is-up",
        _ if phone.games().len() > 1 => {
            return Some(WORDS.count("join.best", best_score(phone.games())));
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
