use serde_json::{Value, json};

use crate::run::{Run, magictour};

const RIGHT: &str = "[[8,1,6],[3,5,7],[4,9,2]]";
const WRONG: &str = "[[1,8,6],[3,5,7],[4,9,2]]";

fn column(run: &Run, key: &str) -> Value {
    run.json().iter().map(|object| object[key].clone()).collect()
}

#[test]
fn every_format_gives_the_same_objects() {
    let records = [
        json!({"id": "a", "n": 3, "reply": format!("\"}},\\\n{RIGHT}")}),
        json!({"id": "b", "n": 3, "reply": WRONG}),
    ];
    let csv = format!("id,n,reply\r\na,3,\"\"\"}},\\\n{RIGHT}\"\r\nb,3,\"{WRONG}\"\r\n");
    let lines = format!("{}\n\n{}", records[0], records[1]);
    let inputs = [
        lines.clone().into_bytes(),
        json!(records).to_string().into(),
        format!("{:#}", json!(records)).into(),
        format!("{:#}\n{:#}\n", records[0], records[1]).into(),
        format!("\u{feff}{csv}").into(),
        format!("\u{feff}{lines}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for input in inputs {
        let run = magictour("score magic --answer {reply} --size {n} --id {id}", input);
        assert_eq!(
            run.json()[0],
            json!({"record": 1, "id": "a", "score": 1, "outcome": "right", "progress": 1.0, "faults": []})
        );
        assert_eq!((run.code, column(&run, "outcome")), (0, json!(["right", "wrong"])));
        assert!(run.err.starts_with("2 records: 1 right, 1 wrong, 0 no-answer, 0 unreadable"), "{run:?}");
    }
}

#[test]
fn a_bad_record_does_not_stop_the_rest() {
    let good = json!({"n": 3, "reply": RIGHT}).to_string();
    let bad = [
        "not json",
        r#"{"n": 3, "reply": "cut"#,
        r#"{"n": 3}"#,
        r#"{"n": "big", "reply": ""}"#,
        r#"{"n": null, "reply": ""}"#,
        "[1]",
    ];
    let run = magictour(
        "score magic --answer {reply} --size {n}",
        bad.map(|bad| format!("{bad}\n{good}\n")).concat(),
    );
    assert_eq!((run.code, column(&run, "score")), (2, json!([None, Some(1)].repeat(6))));
    assert!(
        run.err.contains("record 5: it has no field `reply`; it has n") && run.err.contains("6 not scored"),
        "{run:?}"
    );

    let cut_off = magictour(
        "score magic --answer {reply} --size 3",
        format!("[{good}, {{\"reply\": nope}}, {good}, {{\"re"),
    );
    assert_eq!((cut_off.code, column(&cut_off, "score")), (2, json!([1, null, 1])));
}

#[test]
fn fields_may_be_nested_lists_and_long_numbers() {
    let record = r#"{"id": 123456789012345678901234567890, "q": {"board": [3, 4], "from": [0, 0], "clues": null},
        "chat": [{"text": "?"}, {"text": "(0,0) (1,2) (2,0) (0,1) (1,3) (2,1) (0,2) (2,3) (1,1) (0,3) (2,2) (1,0)\n\ud83d"}]}"#;
    let args = "score tour --answer {chat.-1.text} --size {q.board.0}x{q.board.1} --start {q.from} --clues {q.clues} --id {id}";
    let run = magictour(&format!("{args} --first 0"), record.replace('\n', ""));
    assert!(run.out.starts_with(r#"{"record":1,"id":123456789012345678901234567890,"score":1,"#), "{run:?}");
    assert!(magictour(args, record.replace('\n', "")).err.contains("say with --first where it counts from"));
}

#[test]
fn many_records_keep_their_order() {
    let record = |id: usize| {
        format!("{}\n", json!({"id": id, "reply": if id.is_multiple_of(7) { WRONG } else { RIGHT }}))
    };
    let run = magictour(
        "score magic --answer {reply} --id {id} --size 3",
        String::from_iter((1..=5000).map(record)),
    );
    assert_eq!(column(&run, "id"), Value::from_iter(1..=5000));
    assert_eq!(column(&run, "record"), column(&run, "id"));
    assert_eq!(column(&run, "score"), Value::from_iter((1..=5000).map(|id| u8::from(id % 7 != 0))));
}

#[test]
fn a_bad_flag_is_said_once() {
    for flags in [
        "--answer reply --size 3",
        "--answer {reply} --size big",
        "--answer {reply} --size {n} --require closed",
    ] {
        let run = magictour(&format!("score magic {flags}"), json!({"reply": RIGHT}).to_string());
        assert!(run.code == 2 && run.out.is_empty() && run.err.lines().count() == 1, "{run:?}");
    }
}

#[test]
fn answer_last_judges_only_the_final_answer() {
    for command in ["magic", "check"] {
        let code = |text: String| magictour(&format!("{command} --answer last"), text).code;
        assert_eq!(code(format!("{WRONG}\nNo:\n{RIGHT}\n")), 0);
        assert_eq!(code(format!("{RIGHT}\nNo:\n{WRONG}\n")), 1);
        assert_eq!(code(format!("{RIGHT}\nFinal answer: [[8,1,6],[3")), 2);
        assert_eq!(code(format!("Final answer: {RIGHT}, or else {WRONG}\n")), 2);
        assert_eq!(code(format!("Final answer:\n{RIGHT}\nSorry, I made a mistake:\n{WRONG}\n")), 1);
        assert_ne!(code(format!("{RIGHT}\nCorrected:\n8 + 1 + 6 = 15\n3 + 5 + 7 = 15\n4 + 2 + 9 = 15\n")), 0);
    }
    let tours = "1 2 3\n4 5 6\n7 8 9\n\nOr:\na3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1\n";
    assert_eq!(["verify", "verify --answer last"].map(|command| magictour(command, tours).code), [1, 0]);
}
