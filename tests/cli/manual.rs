use crate::run::magictour;

#[test]
fn completions_and_the_man_page_cover_the_commands() {
    for command in ["completions bash", "completions zsh", "completions fish", "man"] {
        let run = magictour(command, "");
        assert_eq!(run.code, 0);
        assert!(run.out.contains("completions"), "{command}");
    }
}

#[test]
fn the_man_page_has_a_date_in_its_place() {
    let page = magictour("man", "").out;
    let title = page.lines().find_map(|line| line.strip_prefix(".TH magictour 1 ")).unwrap();
    assert_eq!(title[..11].replace(|c: char| c.is_ascii_digit(), "0"), "0000-00-00 ");
}

#[test]
fn the_help_fits_a_screen() {
    let help = magictour("--help", "").out;
    assert!(help.lines().count() < 24 && help.lines().all(|line| line.chars().count() <= 80), "{help}");
}

#[test]
fn a_pipe_is_checked_without_a_command() {
    assert_eq!(magictour("", "8 1 6; 3 5 7; 4 9 2").code, 0);
    assert_eq!(magictour("--json", "8 1 6; 3 5 7; 4 2 9").json()[0]["valid"], false);
    let bare = magictour("", "");
    assert!(bare.code == 2 && bare.err.contains("Usage"), "{bare:?}");
}

#[test]
fn a_flag_of_another_command_gets_the_way_to_say_it() {
    assert!(magictour("verify --closed", "").err.contains("'--require closed'"));
    let start = magictour("check --start a3", "").err;
    assert!(start.contains("'magictour verify' has '--start'") && !start.contains("--strict"), "{start}");
    let square = |args| magictour(&format!("generate magic {args}"), "");
    assert_eq!(square("4x4 --require pandiagonal").out, square("4 --kind pandiagonal").out);
    assert!(square("3x4").err.contains("the side of the square"));
}
