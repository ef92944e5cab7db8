use crate::games::{VARIABLE, attempt, endless, score};
use crate::harness::serve;

#[test]
fn csv_is_marked_as_utf_8_and_no_name_becomes_a_formula_or_a_number() {
    let server = serve();
    let names = [
        ("张伟", "张伟"),
        ("=1+1", "'=1+1"),
        ("\u{200b}＠sum", "'\u{200b}＠sum"),
        ("007", "'007"),
        ("a, \"b\"", "\"a, \"\"b\"\"\""),
    ];
    let mut expected = "\u{feff}rank,name,score,tile,moves,replay\r\n".to_owned();
    for (rank, (name, cell)) in (1..).zip(names) {
        let game = attempt("c", 60 - 10 * rank);
        server.post("a", name, "c", &game);
        let tile = game.position().board().highest().unwrap().value();
        expected += &format!("{rank},{cell},{},{tile},{},\r\n", score(&game), game.moves());
    }
    let file = server.get("api/standings?contest=c&format=csv");
    assert_eq!(file.body, expected);
    assert_eq!(file.header("content-type"), "text/csv; charset=utf-8");
    let part = server.get("api/standings?contest=c&format=csv&offset=1&limit=1").body;
    assert_eq!(part.lines().skip(1).collect::<Vec<_>>(), [expected.lines().nth(2).unwrap()]);
}

/// Posts under each name, and expects its field in the file.
fn assert_fields(names: &[(&str, String)]) {
    let server = serve();
    for (seed, (name, _)) in (1..).zip(names) {
        assert_eq!(server.post("a", name, "", &endless(seed, 20)).status, 201, "{name}");
    }
    let file = server.get(&format!("api/standings?{VARIABLE}&format=csv")).body;
    let is_lacking = |(_, field): &&(&str, String)| !file.contains(&format!(",{field},"));
    let lacking: Vec<_> = names.iter().filter(is_lacking).collect();
    assert!(lacking.is_empty(), "{lacking:?} in {file}");
}

#[test]
fn a_name_that_some_spreadsheet_would_read_as_a_value_is_marked_as_text() {
    let names = "3E12|May-5|5 May|Mai 6|1/2|12:30|7 pm|5%|$5|R$5|(5)|.5|#N/A|'Bo|TRUE|false|Wahr|\
                 Sept 2|kr 5|Tue May 5|Mo 5.5.20|Mon5/5/20|星期二 2020年5月5日|-Bo|ИСТИНА|４Ｅ１２|ＦＡＵＸ|＝２|＄６|٣|3月5日|三月五日";
    let marked: Vec<_> = names.split('|').map(|name| (name, format!("'{name}"))).collect();
    assert_fields(&marked);
}

#[test]
fn a_name_that_no_spreadsheet_misreads_is_left_as_it_is() {
    let names =
        "Ada|May|Mary-Jo O'Neil|Trudy|Zoë 😀|张三|ليلى|a=b|Ada 2|Mark 2|R2-D2|2Pac|😀 Bo|张三2";
    assert_fields(&names.split('|').map(|name| (name, name.into())).collect::<Vec<_>>());
}

#[test]
fn no_separator_in_a_name_starts_a_cell_that_is_not_text() {
    let names = [
        ("x;=1+1", r#""x;'=1+1""#),
        ("x; TRUE;007;y", r#""x;' TRUE;'007;y""#),
        ("x;\"=A", r#""x;'""=A""#),
        ("x,y;", r#""x,y;'""#),
        ("Ada;Bo", r#""Ada;Bo""#),
        ("x,=A", r#""x,=A""#),
    ];
    assert_fields(&names.map(|(name, field)| (name, field.into())));
    assert_eq!(serve().post("a", "x\t=A", "", &endless(1, 20)).gist(), "400 bad-name");
}
