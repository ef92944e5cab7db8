//! Following a link. `dial2048_core::link` reads it, and this says what it then does.

use dial2048_core::contest::{self, Contest};
use dial2048_core::date::Date;
use dial2048_core::game::{CodeError, Game, Setup};
use dial2048_core::link::{Link, LinkError};
use dial2048_core::rules::{Level, RuleSet};
use dial2048_core::status::Origin;
use dial2048_store::{GameId, PlayerId, Sight};

use super::{Request, fair_play, preferences};
use crate::context::{Context, Notice};
use crate::recording::{Recording, Source};
use crate::session::{Action, unsaved_game};
use crate::words::Phrase;

enum Meaning {
    /// A replay. One that names a contest whose tiles it does not have is shown without that name.
    Watch {
        recording: Box<Recording>,
        names_wrong_contest: bool,
    },
    EnterContest(Contest),
    Start {
        setup: Setup,
        level: Level,
        has_seed: bool,
    },
    SetLevel(Level),
    Nothing,
}

/// A replay outranks a contest, a contest a new game, and a new game a level alone.
fn meaning(link: Link, today: Date, fresh_seed: u64) -> Meaning {
    let start = link.start(fresh_seed);
    let mut contest = link.contest.map(|contest| contest.resolved(today));
    if let Some(game) = link.replay {
        let wrong_contest = contest.take_if(|contest| contest.setup() != *game.setup());
        let recording = Box::new(Recording::new(game, link.by, contest, link.notes));
        Meaning::Watch { recording, names_wrong_contest: wrong_contest.is_some() }
    } else if let Some(contest) = contest {
        Meaning::EnterContest(contest)
    } else if let Some((setup, level)) = start {
        Meaning::Start { setup, level, has_seed: link.seed.is_some() }
    } else {
        link.level.map_or(Meaning::Nothing, Meaning::SetLevel)
    }
}

pub fn open(fragment: &str, player: &PlayerId, cx: &mut Context) -> Vec<Request> {
    let languages = cx.host.languages();
    let mut link = match Link::parse(fragment, &languages) {
        Ok(link) => link,
        Err(error) => {
            cx.notices.warn_of_link(explain(error, &languages));
            return Vec::new();
        }
    };
    if cx.notices.is_about_link() && !fragment.is_empty() {
        cx.notices.dismiss();
    }
    if let Some(language) = link.language.take() {
        preferences::set("language", &language, cx);
    }
    match meaning(link, cx.today(), cx.host.entropy()) {
        Meaning::Watch { recording, names_wrong_contest } => {
            if names_wrong_contest {
                cx.notices.warn_of_link(Phrase::NotThatContest);
            }
            // Saved first, since the replay is compared with the player's stored games.
            let watch = Request::Watch { recording, source: Source::Link(fragment.to_owned()) };
            vec![Request::SaveWithRecord, Request::CloseDialog, watch]
        }
        Meaning::EnterContest(contest) => {
            vec![Request::CloseDialog, Request::EnterContest { contest, player: player.clone() }]
        }
        Meaning::Start { setup, level, has_seed } => {
            let mut requests = vec![Request::CloseDialog];
            let is_contests = has_seed && fair_play::contest_with_seed(setup.seed(), cx).is_some();
            if is_contests {
                cx.notices.inform(Phrase::ContestTiles);
            } else if has_seed {
                // The seed may be that of a contest whose name this page has yet to hear.
                requests.push(Request::See(setup.seed(), Sight::Tiles));
            }
            let origin = if is_contests { Origin::Practice } else { Origin::FirstTry };
            requests.push(match embedded_game(&setup, has_seed, player, cx) {
                Some(id) => Request::Resume(id),
                None => Request::Start(unsaved_game(Game::new(setup), level, player, origin, cx)),
            });
            requests
        }
        Meaning::SetLevel(level) => vec![Request::Play(Action::SetLevel(level))],
        Meaning::Nothing => Vec::new(),
    }
}

/// The link of an embedded game is followed at every visit, and must not restart it each time.
fn embedded_game(
    setup: &Setup,
    has_seed: bool,
    player: &PlayerId,
    cx: &mut Context,
) -> Option<GameId> {
    if !cx.host.is_framed() {
        return None;
    }
    let entry = cx.store.entries().into_iter().find(|entry| {
        let game = &entry.summary;
        game.has_turns
            && entry.owner.player == *player
            && game.mode == setup.mode()
            && game.practice == setup.is_practice()
            && (!has_seed || game.seed == setup.seed())
    })?;
    cx.store.load(entry.id).map(|saved| saved.id)
}

fn explain(error: LinkError, languages: &[String]) -> Notice {
    match error {
        LinkError::Rules => {
            let names: Vec<String> = RuleSet::ALL.iter().map(|rules| rules.name().into()).collect();
            Notice::with_text(Phrase::BadRules, names.join(", "))
        }
        LinkError::Language => Notice::with_text(Phrase::BadLanguage, languages.join(", ")),
        LinkError::Contest => Notice::with_number(Phrase::BadContest, contest::MAX_LENGTH as u64),
        LinkError::Size => Phrase::BadSize.into(),
        LinkError::Level => Phrase::BadLevel.into(),
        LinkError::Seed => Phrase::BadSeed.into(),
        LinkError::Board => Phrase::BadBoard.into(),
        LinkError::BoardIsNotSize => Phrase::BoardIsNotSize.into(),
        LinkError::Replay(CodeError::CutShort) => Phrase::ReplayCutShort.into(),
        LinkError::Replay(CodeError::Newer) => Phrase::ReplayNewer.into(),
        LinkError::Replay(CodeError::TooLong) => {
            Notice::with_number(Phrase::ReplayTooLong, Game::MAX_MOVES as u64)
        }
        LinkError::Replay(_) => Phrase::ReplayDamaged.into(),
    }
}
