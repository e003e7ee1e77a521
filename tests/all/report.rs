//! `misjudge report` and `misjudge known`.

use std::fs;

use crate::common::findings::{FIXED, REGRESSED, Scratch, fixture};
use crate::common::{Run, browser};
use expect_test::expect_file;
use pulldown_cmark::{Event, Options, Parser, Tag};
use serde_json::{Value, json};

const HOSTILE: &str = "</pre></script><script>document.title='run'</script>\n\n\
    ````\n# heading\n<img src=x onerror=\"document.title='run'\"> [a](javascript:b) *c* &lt; {{ 1 }}";

fn campaign() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("c/summary.json", fs::read(fixture("summary.json")).unwrap());
    scratch.add_finding("c/findings/fixed", FIXED);
    scratch.add_finding("c/findings/regressed", REGRESSED);
    scratch
}

fn report(scratch: &Scratch, dir: &str) -> String {
    let mut command = scratch.misjudge(&["report", dir, "--no-evidence"]);
    command.exits_with(0).1
}

fn make_crash(finding: &mut Value, message: &str) {
    let frame = json!({"class": "c.Infer", "method": "solve", "file": "Infer.java", "line": 7});
    let trace = json!({"exception": "c.Bug", "message": message, "frames": [frame]});
    finding["symptom"] = "crash".into();
    finding["shape"]["failure"] = json!({"symptom": "crash", "code": "Bug at Infer.solve"});
    finding["outcome"] = json!({"verdict": "crashed", "diagnostics": [], "trace": trace});
}

fn set_first_fixed(finding: &mut Value, fixed: Option<&str>) {
    let range = json!({
        "last_good": null, "skipped_before": [], "oldest_bad": "groovy@4.0.0",
        "newest_bad": "groovy@4.0.0", "skipped_after": [], "first_fixed": fixed,
    });
    finding["bisection"] = json!({
        "first_bad": null, "first_fixed": fixed, "is_regression": false,
        "range": range, "other_ranges": [], "probes": [],
    });
}

#[test]
fn the_markdown_makes_the_case_for_the_program() {
    let scratch = Scratch::new();
    scratch.add_finding("list/regressed", REGRESSED);
    report(&scratch, "list");
    expect_file!["../fixtures/diamond-in-branch.md"]
        .assert_eq(&scratch.read("list/regressed/report.md"));
}

#[test]
fn evidence_is_gathered_once_and_shows_a_regression() {
    let scratch = Scratch::with_two_releases();
    scratch.add_finding("list/regressed", REGRESSED);
    let (_, progress) = scratch.misjudge(&["report", "list"]).exits_with(0);
    assert!(progress.contains("Asking groovy@4.0.0"), "{progress}");
    let text = scratch.read("list/regressed/report.md");
    for expected in [
        "**regression**",
        "Seen to fail: 5.0.0, 6.0.1",
        "Seen to behave: 4.0.0",
        "translated, is accepted by javac",
    ] {
        assert!(text.contains(expected), "no `{expected}` in:\n{text}");
    }
    assert_eq!(scratch.misjudge(&["report", "list"]).exits_with(0).1, "");
}

#[test]
fn a_crash_that_follows_a_rejection_may_be_no_regression() {
    let scratch = Scratch::new();
    let line_after = |verdict: &str, detail: Option<&str>| {
        scratch.add_finding("list/regressed", REGRESSED);
        scratch.edit_finding("list/regressed", |it| {
            make_crash(it, "boom");
            set_first_fixed(it, None);
            let bisection = &mut it["bisection"];
            bisection["is_verified"] = true.into();
            bisection["range"]["last_good"] = "groovy@3.0.25".into();
            bisection["probes"] = json!([
                {"release": "groovy@3.0.25", "behaviour": "good", "verdict": verdict, "detail": detail},
                {"release": "groovy@4.0.0", "behaviour": "bad", "verdict": "crashed", "detail": null},
            ]);
        });
        report(&scratch, "list");
        let text = scratch.read("list/regressed/report.md");
        let (_, rest) = text.split_once("Regression: ").unwrap();
        rest.lines().next().unwrap().to_owned()
    };
    assert_eq!(line_after("accepted", None), "yes; 3.0.25 behaves");
    assert_eq!(
        line_after("rejected", Some("Unexpected input")),
        "yes if the program is invalid; 3.0.25 rejects it (Unexpected input)"
    );
}

#[test]
fn a_report_shows_a_nearby_program_that_compiles() {
    let scratch = Scratch::with_releases("groovy", &["6.0.1"]);
    scratch.add_finding("list/regressed", REGRESSED);
    scratch.misjudge(&["report", "list"]).exits_with(0);
    let finding = scratch.finding("list/regressed");
    let neighbour = finding["neighbour"]["source"].as_str().unwrap();
    assert!(
        scratch
            .read("list/regressed/report.md")
            .contains(neighbour.trim_end())
    );
    scratch.write("Main.groovy", neighbour);
    assert!(
        scratch
            .misjudge(&["check", "groovy", "Main.groovy"])
            .succeeds()
            .contains("accepted")
    );
}

#[test]
fn each_compiler_gets_its_own_kind_of_test() {
    let scratch = Scratch::new();
    let source = "class A { String s = \"'''\\\\\"; }\n";
    let cases = [
        ("kotlin", "// RUN_PIPELINE_TILL: BACKEND", source),
        ("scala", "// scalac rejects valid code", source),
        ("java", "@compile Misjudge", source),
        ("groovy", "assertScript '''", r#""\'\'\'\\\\""#),
        ("ecj", "runConformTest(", r#""'''\\\\""#),
    ];
    for (compiler, _, _) in cases {
        let folder = format!("list/{compiler}");
        scratch.add_finding(&folder, FIXED);
        scratch.write(&format!("{folder}/Main.groovy"), source);
        scratch.edit_finding(&folder, |it| {
            it["compiler"] = json!(format!("{compiler}@1"))
        });
    }
    report(&scratch, "list");
    let exported = |compiler: &str| {
        let folder = scratch.path("list").join(compiler).join("regression");
        fs::read_dir(folder)
            .unwrap()
            .next()
            .unwrap()
            .unwrap()
            .path()
    };
    for (compiler, header, quoted) in cases {
        let text = fs::read_to_string(exported(compiler)).unwrap();
        assert!(text.contains(header) && text.contains(quoted), "{text}");
    }
    let mut check = scratch.misjudge(&["check", "java", "--json"]);
    let verdicts = check.arg(exported("java")).json_lines();
    assert_eq!(verdicts[0]["verdict"], "accepted");
}

#[test]
fn the_page_ranks_groups_and_filters() {
    let scratch = campaign();
    scratch.add_finding("c/flaky/unconfirmed", FIXED);
    for id in ["fixed-too", "crash", "old"] {
        scratch.add_finding(&format!("c/findings/{id}"), FIXED);
    }
    for id in ["fixed", "fixed-too", "crash"] {
        let edit = |it: &mut Value| set_first_fixed(it, Some("groovy@5.0.0"));
        scratch.edit_finding(&format!("c/findings/{id}"), edit);
    }
    scratch.edit_finding("c/findings/crash", |it| make_crash(it, "no solution"));
    scratch
        .misjudge(&["known", "add", "c/findings/old"])
        .succeeds();
    report(&scratch, "c");
    let seen = browser::evaluate(
        &scratch.path("c/report.html"),
        "const all = (query) => [...document.querySelectorAll(query)].filter((it) => it.checkVisibility());
         const ids = (query) => all(query).map((it) => it.dataset.id).join(' ');
         const filter = (values) => {
             const form = document.forms[0];
             form.reset();
             for (const name in values) {
                 form.elements[name].value = values[name];
                 form.elements[name].dispatchEvent(new Event('input', {bubbles: true}));
             }
             return [ids('article'), all('[data-finding]').length];
         };
         return {
             order: ids('article'),
             link: all('.facts a')[0].getAttribute('href'),
             grouped: ids('.group article'),
             totals: all('#totals dd').slice(0, 4).map((it) => it.textContent),
             blamed: all('[data-id=fixed] .blamed').map((it) => it.textContent.trim()),
             keyword: all('.keyword')[0].textContent,
             plots: all('polyline').map((it) => it.getBoundingClientRect().height > 50),
             rule: all('.rules tr').find((it) => it.innerText.startsWith('function-call')).innerText.trim(),
             crashes: filter({symptom: 'crash'}),
             known: filter({status: 'known'}),
             text: filter({text: 'CONDITIONAL #<init>'}),
             by_grade: filter({order: 'grade', status: 'new'})[0].split(' ')[0],
             restored: (filter({order: 'size'}), filter({order: ''})[0]),
             without_feature: filter({feature: 'conditional', symptom: 'crash', regression: 'yes'}),
             copied: (() => {
                 let copied;
                 navigator.clipboard.writeText = async (text) => copied = text;
                 document.querySelector('[data-id=fixed] button').click();
                 return copied;
             })(),
             nothing: filter({symptom: 'crash', status: 'known'}),
         };",
    );
    let expected = json!({
        "order": "crash regressed fixed fixed-too old",
        "link": "./findings/crash/report.md",
    "by_grade": "crash",
    "restored": "crash regressed fixed fixed-too old",
    "without_feature": ["", 0],
    "copied": scratch.read("c/findings/fixed/report.md"),
        "grouped": "fixed fixed-too",
        "totals": ["4", "1", "1", "43"],
        "blamed": ["Main.<Object>g(y, x)"],
        "keyword": "class",
        "plots": [true, true],
        "rule": "function-call\t3\t1\t33.3%",
        "crashes": ["crash", 1],
        "known": ["old", 1],
        "text": ["regressed", 1],
        "nothing": ["", 0],
    });
    assert_eq!(seen, expected);
}

#[test]
fn bugs_with_no_first_or_last_release_are_not_grouped() {
    let scratch = campaign();
    for folder in ["c/findings/fixed", "c/findings/regressed"] {
        scratch.edit_finding(folder, |it| set_first_fixed(it, None));
    }
    report(&scratch, "c");
    assert!(!scratch.read("c/report.html").contains("Probably one bug"));
}

#[test]
fn hostile_text_stays_text() {
    let scratch = Scratch::new();
    let folders = ["list/\"><img src=x>`#", "list/crash"];
    for folder in folders {
        scratch.add_finding(folder, FIXED);
        scratch.write(&format!("{folder}/Main.groovy"), HOSTILE);
        scratch.edit_finding(folder, |it| {
            it["outcome"]["diagnostics"][0]["message"] = HOSTILE.into();
            it["signature"] = HOSTILE.into();
            it["discovery"]["jdk"] = HOSTILE.into();
            it["variants"] = json!([{"shape": it["shape"], "source": HOSTILE}]);
            it["known"] = json!({"link": "javascript:document.title='run'", "note": HOSTILE});
        });
    }
    scratch.edit_finding(folders[1], |it| {
        make_crash(it, HOSTILE);
        it["known"]["link"] = "https://example.org/1?a&b".into();
    });
    report(&scratch, "list");

    let seen = browser::evaluate(
        &scratch.path("list/report.html"),
        "const all = (query) => [...document.querySelectorAll(query)];
         return {
             title: document.title,
             injected: all('img, article script').length,
             links: all('.known-bug a').map((it) => it.href),
             texts: [...new Set(all('.source, .note').map((it) => it.textContent.trim()))],
         };",
    );
    let links = ["https://example.org/1?a&b"];
    assert_eq!(
        seen,
        json!({"title": "misjudge: list", "injected": 0, "links": links, "texts": [HOSTILE]})
    );

    for (folder, expected_links) in folders.into_iter().zip([&[][..], &links]) {
        let markdown = scratch.read(&format!("{folder}/report.md"));
        let (mut text, mut headings, mut links) = (String::new(), 0, Vec::new());
        for event in Parser::new_ext(&markdown, Options::all()) {
            match event {
                Event::Text(part) => text += &part,
                Event::Start(Tag::Heading { .. }) => headings += 1,
                Event::Start(Tag::Link { dest_url, .. }) => links.push(dest_url.to_string()),
                Event::Html(_) | Event::InlineHtml(_) | Event::Start(Tag::Emphasis) => {
                    panic!("{event:?} in:\n{markdown}")
                }
                _ => {}
            }
        }
        assert_eq!(links, expected_links);
        // The program, the compiler's output and the variant; a title and six sections.
        assert_eq!(
            (text.matches(HOSTILE).count(), headings),
            (3, 7),
            "{markdown}"
        );
        assert!(text.contains("no longer prints as this source"));
    }
}

#[test]
fn damaged_files_are_named_and_the_rest_is_reported() {
    let scratch = campaign();
    scratch.write("c/summary.json", "{\"version\": 1");
    scratch.write("c/findings/cut/finding.json", "{");
    scratch.edit_finding("c/findings/regressed", |it| it["version"] = 99.into());
    let messages = report(&scratch, "c");
    for file in ["summary.json", "cut/finding.json", "regressed/finding.json"] {
        assert!(messages.contains(file), "{messages}");
    }
    assert!(scratch.read("c/report.html").contains("data-id=\"fixed\""));
}

#[test]
fn a_campaign_may_have_no_findings_but_a_folder_may_not_be_empty() {
    let scratch = campaign();
    fs::remove_dir_all(scratch.path("c/findings")).unwrap();
    report(&scratch, "c");
    assert!(scratch.read("c/report.html").contains("stored no finding"));

    scratch.write("other/src/notes.txt", "");
    for (dir, message) in [
        ("missing", "missing does not exist"),
        ("other", "other holds no campaign and no finding that opens"),
        ("c/summary.json", "c/summary.json is not a folder"),
    ] {
        let (_, stderr) = scratch.misjudge(&["report", dir]).exits_with(2);
        assert_eq!(stderr, format!("misjudge: {message}\n"));
    }
}

#[test]
fn a_known_bug_is_added_updated_listed_and_removed() {
    let scratch = campaign();
    let known = |arguments: &[&str]| scratch.misjudge(&[&["known"], arguments].concat());
    let users = |compiler| {
        let mut lines = known(&["list", compiler, "--json"]).json_lines();
        lines.retain(|line| line["list"] == "user");
        lines
    };
    report(&scratch, "c");
    let link = "https://example.org/1";
    known(&["add", "c/findings/fixed", "--link", link]).succeeds();
    known(&["add", "c/findings/fixed/", "--note", "Reported"]).succeeds();
    let expected = json!({"link": link, "note": "Reported"});
    assert_eq!(scratch.finding("c/findings/fixed")["known"], expected);
    assert_eq!(scratch.finding("known/fixed")["known"], expected);
    assert!(scratch.read("c/findings/fixed/report.md").contains(link));
    assert_eq!((users("groovy").len(), users("scala").len()), (1, 0));
    assert!(known(&["list"]).succeeds().contains(link));

    known(&["add", "c/findings/fixed", "--link", "javascript:x"]).exits_with(2);
    scratch.add_finding("elsewhere/fixed", REGRESSED);
    known(&["add", "elsewhere/fixed"]).fails_saying("is another bug");
    known(&["add", "elsewhere/fixed", "--list", "team"]).succeeds();
    assert!(scratch.path("team/fixed/Main.groovy").exists());

    known(&["remove", "../c/findings/fixed"]).fails_saying("has no entry");
    known(&["remove", "fixed"]).succeeds();
    assert_eq!(users("groovy").len(), 0);
}

#[test]
fn the_page_counts_hits_of_listed_bugs() {
    let scratch = campaign();
    let summary: Value = serde_json::from_str(&scratch.read("c/summary.json")).unwrap();
    let id = summary["hits"].as_object().unwrap().keys().next().unwrap();
    scratch.add_finding(&format!("known/{id}"), FIXED);
    report(&scratch, "c");
    let page = scratch.read("c/report.html");
    assert!(page.split_once("id=\"listed\"").unwrap().1.contains(id));
}

#[test]
fn a_merged_finding_is_kept_whole_and_can_be_split_off_again() {
    let scratch = Scratch::new();
    scratch.add_known("c/one", "java-array-bound-crash");
    scratch.add_known("c/other", "java-cast-from-wildcard");
    let variants = || {
        scratch.finding("c/one")["variants"]
            .as_array()
            .unwrap()
            .len()
    };
    let (before, source) = (variants(), scratch.read("c/other/Main.java"));
    scratch
        .misjudge(&["merge", "c/one", "c/one"])
        .fails_saying("into itself");
    scratch.misjudge(&["merge", "c/one", "c/other"]).succeeds();
    assert!(!scratch.path("c/other").exists() && scratch.read("c/one/report.md").contains(&source));
    assert_eq!(scratch.read("c/one/merged/other/Main.java"), source);

    let merged = variants();
    scratch
        .misjudge(&["split", "c/one", "99"])
        .fails_saying("none is number 99");
    let new = scratch
        .misjudge(&["split", "c/one", &(before + 1).to_string()])
        .prints_path();
    assert_eq!(
        std::fs::read_to_string(new.join("Main.java")).unwrap(),
        source
    );
    assert_eq!(variants(), merged - 1);
}

#[test]
fn listing_a_bug_again_keeps_the_forms_of_its_entry() {
    let scratch = Scratch::new();
    scratch.add_known("c/one", "java-array-bound-crash");
    scratch.add_known("known/one", "java-array-bound-crash");
    scratch.add_known("other", "java-cast-from-wildcard");
    scratch
        .misjudge(&["merge", "known/one", "other"])
        .succeeds();
    let variants = || scratch.finding("known/one")["variants"].clone();
    let before = variants();
    assert_ne!(before, scratch.finding("c/one")["variants"]);
    scratch.misjudge(&["known", "add", "c/one"]).succeeds();
    assert_eq!(variants(), before);
}

#[test]
fn a_report_starts_with_a_later_fix_names_duplicates_and_fits_a_tracker() {
    let scratch = Scratch::new();
    scratch.add_finding("list/fixed", FIXED);
    scratch.edit_finding("list/fixed", |it| {
        it["evidence"] =
            json!([{"compiler": "groovy@5.0.0", "verdict": "accepted", "detail": null}]);
        it["neighbour"] = json!({"source": "class Long {}\n".repeat(3_000), "rewrite": null});
    });
    let fix = json!({
        "ticket": "GROOVY-1", "commit": "abc", "date": "", "title": "Fix", "tests": [],
        "changed": [], "features": [], "sample": scratch.read("list/fixed/Main.groovy"),
    });
    scratch.write("mined/bugs.jsonl", fix.to_string());
    scratch
        .misjudge(&["report", "list", "--no-evidence", "--bugs", "mined"])
        .succeeds();
    let text = scratch.read("list/fixed/report.md");
    assert_eq!(
        text.lines().nth(2),
        Some("**groovyc 5.0.0 has already fixed this.**")
    );
    assert!(
        text.contains("## Possible duplicates\n\n- GROOVY-1"),
        "{text}"
    );
    assert!(text.len() < 32_767 && text.contains("JLS"));
}
