//! Every row of tests/cases.

use dial2048::rules::{Board, Direction, Level, Odds, RuleSet};

fn rows(table: &str) -> Vec<Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect()).collect()
}

fn check_slides(table: &str, rules: RuleSet, count: usize) {
    assert_eq!(rows(table).len(), count);
    for row in rows(table) {
        let direction =
            Direction::ALL.into_iter().find(|direction| direction.name() == row[1]).unwrap();
        let slide = row[0].parse::<Board>().unwrap().slide(direction);
        assert_eq!(*slide.board(), row[2].parse().unwrap(), "{row:?}");
        assert_eq!(rules.merge_score(slide.merged()).to_string(), row[3], "{row:?}");
    }
}

#[test]
fn classic_and_variable_slide_and_score_as_the_original_does() {
    for rules in [RuleSet::Classic, RuleSet::Variable] {
        check_slides(include_str!("../cases/slides-classic.tsv"), rules, 600);
    }
}

#[test]
fn twin_slides_and_scores_as_recorded() {
    check_slides(include_str!("../cases/slides-twin.tsv"), RuleSet::Twin, 400);
}

#[test]
fn odds_match_the_table_at_every_level() {
    let rows = rows(include_str!("../cases/odds.tsv"));
    assert_eq!(rows.len(), 202);
    for row in rows {
        let odds =
            RuleSet::from_name(row[0]).unwrap().odds(Level::new(row[1].parse().unwrap()).unwrap());
        let percents = odds
            .weights()
            .map(|weight| (f64::from(weight) * 100.0 / f64::from(Odds::TOTAL)).to_string());
        assert_eq!(percents, row[2..], "{row:?}");
    }
}
