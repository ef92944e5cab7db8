//! Small programs written against the documented library of each release. They still compile, and print
//! what they printed then.
#![cfg(not(target_arch = "wasm32"))]

use std::{error::Error, fmt::Write};

use dial2048::game::{CodeError, Game, Setup, State};
use dial2048::rules::{
    Band, Board, BoardError, Direction, Level, Movement, Odds, Position, RuleSet, Score, Size,
    Slide, Spawn, Step, Tile, Turn,
};

type Outcome = Result<(), Box<dyn Error>>;

const RULE_SETS: [RuleSet; 3] = [RuleSet::Variable, RuleSet::Classic, RuleSet::Twin];

fn levels_and_sizes(out: &mut String) -> Outcome {
    let levels = [Level::MIN, Level::default(), Level::MAX].map(Level::get);
    writeln!(out, "levels {levels:?}, 101 is {:?}", Level::new(101))?;
    for notches in [-30, 0, 25, 45, 127] {
        let level = Level::default().turned(notches);
        let bands = [Band::Easy, Band::Normal, Band::Hard, Band::Hell, Band::Chaos];
        let band = bands.iter().position(|&band| band == level.band());
        writeln!(out, "{notches} notches: {} in band {band:?}", level.get())?;
    }
    let sizes: [Size; 4] = Size::ALL;
    for size in sizes {
        writeln!(
            out,
            "side {}: {} cells, goal {}",
            size.side(),
            size.cells(),
            size.goal().value()
        )?;
    }
    writeln!(out, "default side {}, 7 is {:?}", Size::default().side(), Size::new(7))?;
    let tiles = [0, 1, 2, 3, 4096].map(|value| Tile::new(value).map(Tile::value));
    Ok(writeln!(out, "tiles {tiles:?}")?)
}

fn rule_sets(out: &mut String) -> Outcome {
    writeln!(out, "{:?}, by default {:?}", &RuleSet::ALL[..3], RuleSet::default())?;
    writeln!(out, "odds of {:?} in {}", Odds::TILES.map(Tile::value), Odds::TOTAL)?;
    for rules in RULE_SETS {
        let (name, found) = (rules.name(), RuleSet::from_name(&rules.name().to_uppercase()));
        writeln!(out, "{name} {found:?} {} {}", rules.has_dial(), rules.merge_score(64))?;
        for level in [0, 20, 55, 100].into_iter().filter_map(Level::new) {
            writeln!(out, "  {:?} {}", rules.odds(level).weights(), rules.bonus_rate(level))?;
        }
    }
    Ok(())
}

fn boards(out: &mut String) -> Outcome {
    let board: Board = "2 2 4 / . 256 . / . 256 8".parse()?;
    writeln!(out, "{board}")?;
    let cells: &[Option<Tile>] = board.cells();
    let (side, highest) = (board.size().side(), board.highest().map(Tile::value));
    writeln!(out, "{side} {} {highest:?} {} {}", cells.len(), board.has_goal(), board.is_locked())?;
    let too_large = [Board::MAX_SETUP_VALUE * 2; 9];
    for values in [&[2, 2][..], &[3; 9], &[0; 9], &too_large] {
        let error: BoardError = Board::from_values(values).unwrap_err();
        writeln!(out, "{error:?}: {error}")?;
    }
    let directions: [Direction; 4] =
        [Direction::Up, Direction::Right, Direction::Down, Direction::Left];
    assert_eq!(directions, Direction::ALL);
    for direction in directions {
        let slide: Slide = board.slide(direction);
        writeln!(out, "{} {} {}", slide.direction().name(), slide.merged(), slide.is_blocked())?;
        writeln!(out, "{}", slide.board())?;
        for Movement { tile, from, to, merged, .. } in slide.movements() {
            write!(out, " {}:{from}>{to}:{merged}", tile.value())?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn positions(out: &mut String) -> Outcome {
    for rules in RULE_SETS {
        let opening = Position::opening(rules, Size::default(), Level::MAX, 42);
        for mut position in [Position::from_board(rules, *opening.board(), 7), opening] {
            let steps: Vec<Step> = Direction::ALL
                .into_iter()
                .filter_map(|direction| position.step(Turn::new(direction, Level::MAX)))
                .collect();
            for step in steps {
                write!(out, "{} +{}", step.slide().direction().name(), step.gain())?;
                for Spawn { cell, tile, .. } in step.spawns() {
                    write!(out, " {}@{cell}; ", tile.value())?;
                }
            }
            let score: Score = position.score();
            let (total, base, bonus) = (score.total(), score.base(), score.bonus());
            writeln!(out, "{:?} {total} = {base} + {bonus}", position.rules())?;
        }
    }
    Ok(())
}

fn games(out: &mut String) -> Outcome {
    for (rules, size) in RULE_SETS.into_iter().zip(Size::ALL) {
        let setup = Setup::new(rules, size, Level::default(), 2048);
        let mut game = Game::new(setup);
        while game.state() == State::Playing && game.moves() < 150 {
            let level = Level::MIN.turned((game.moves() / 20 * 15) as i8);
            Direction::ALL.into_iter().for_each(|way| _ = game.play(Turn::new(way, level)));
        }
        writeln!(out, "{:?} {} {}", game.state(), game.is_assisted(), game.encode())?;
        let history = (game.undo(), game.undo(), game.redo().map(|step| step.gain()));
        let Turn { direction, level, .. } = game.turns()[game.moves()];
        writeln!(out, "{history:?} {direction:?} {} {}", level.get(), game.is_assisted())?;
        let copy = Game::decode(&game.encode())?;
        assert_eq!((copy.setup(), copy.position()), (&setup, game.position()));
    }

    let board = "128 128 . . . . . . .".parse()?;
    let mut game = Game::new(Setup::practice(RuleSet::Classic, board, 1));
    game.play(Turn::new(Direction::Left, Level::MAX));
    let won = game.state();
    game.keep_going();
    let playing = game.state();
    game.end();
    assert_eq!([won, playing, game.state()], [State::Won, State::Playing, State::Ended]);
    let code = game.encode();
    writeln!(out, "{code} {:?} {}", State::Over, Game::MAX_MOVES)?;
    writeln!(out, "{:?} {:?}", Game::decode(&code[..20]).err(), Game::decode("hello").err())?;
    for error in [CodeError::CutShort, CodeError::Damaged, CodeError::Newer, CodeError::TooLong] {
        writeln!(out, "{}", &error as &dyn Error)?;
    }
    Ok(())
}

#[test]
fn a_program_for_release_1_gives_the_same_answers() -> Outcome {
    let mut out = String::new();
    for part in [levels_and_sizes, rule_sets, boards, positions, games] {
        part(&mut out)?;
    }
    assert_eq!(out, include_str!("fixtures/v1/library.txt"));
    Ok(())
}

fn sprints(out: &mut String) -> Outcome {
    let limits = [RuleSet::Variable, RuleSet::Classic, RuleSet::Twin, RuleSet::Sprint]
        .map(RuleSet::move_limit);
    writeln!(out, "{limits:?} {:?} {:?}", RuleSet::from_name("Sprint"), RuleSet::ALL[3])?;
    let endless = Game::new(Setup::new(RuleSet::Variable, Size::default(), Level::MIN, 1));
    writeln!(out, "{:?} {:?}", endless.moves_left(), RuleSet::Sprint.odds(Level::MAX).weights())?;
    for size in Size::ALL {
        let mut game = Game::new(Setup::new(RuleSet::Sprint, size, Level::default(), 2048));
        while game.state() == State::Playing {
            Direction::ALL.into_iter().for_each(|way| _ = game.play(Turn::new(way, Level::MAX)));
            game.keep_going();
        }
        let total = game.position().score().total();
        writeln!(out, "{:?} {:?} {total} {}", game.state(), game.moves_left(), game.encode())?;
        assert_eq!(Game::decode(&game.encode())?.position(), game.position());
    }
    let errors = [BoardError::CellCount(2), BoardError::NotATile(0), BoardError::NoTiles];
    Ok(writeln!(out, "{:?}", errors.map(|error| error.to_string()))?)
}

#[test]
fn a_program_for_release_2_gives_the_same_answers() -> Outcome {
    let mut out = String::new();
    sprints(&mut out)?;
    assert_eq!(out, include_str!("fixtures/v2/library.txt"));
    Ok(())
}
