//! Takes a Markdown text apart into its code blocks and its prose.

use crate::pattern::pattern;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

#[derive(Clone, Default)]
pub struct Block {
    /// What follows the fence, such as `scala title="A.scala"`.
    pub info: String,
    pub text: String,
    /// The lines before its first.
    pub offset: usize,
    pub heading: String,
    /// The last paragraph or heading before it, unless another block is between.
    pub lead: String,
}

#[derive(Default)]
pub struct Document {
    pub blocks: Vec<Block>,
    pub prose: String,
    /// The code between single backticks.
    pub spans: Vec<String>,
}

pub fn parse(text: &str) -> Document {
    let text = with_jira_fences(text);
    let mut document = Document::default();
    let (mut open, mut heading, mut lead) = (None::<Block>, String::new(), String::new());
    let (mut lines, mut counted) = (0, 0);
    for (event, range) in Parser::new(&text).into_offset_iter() {
        match (event, &mut open) {
            (Event::Start(Tag::CodeBlock(kind)), _) => {
                lines += text[counted..range.start].matches('\n').count();
                counted = range.start;
                let (info, fence) = match kind {
                    CodeBlockKind::Fenced(info) => (info.into_string(), 1),
                    CodeBlockKind::Indented => (String::new(), 0),
                };
                open = Some(Block {
                    info,
                    offset: lines + fence,
                    heading: heading.clone(),
                    lead: std::mem::take(&mut lead),
                    ..Block::default()
                });
            }
            (Event::End(TagEnd::CodeBlock), _) => document
                .blocks
                .extend(open.take().into_iter().flat_map(split_transcript)),
            (Event::Text(text), Some(block)) => block.text += &text,
            (Event::Start(Tag::Paragraph | Tag::Heading { .. } | Tag::Item), _) => {
                lead.clear();
                document.prose.push('\n');
            }
            (Event::End(TagEnd::Heading(_)), _) => heading = lead.to_lowercase(),
            (Event::Text(text), _) => {
                lead += &text;
                document.prose += &text;
            }
            (Event::Code(code), _) => {
                lead += &code;
                document.prose += &code;
                document.spans.push(code.into_string());
            }
            (Event::SoftBreak | Event::HardBreak, _) => {
                lead.push(' ');
                document.prose.push(' ');
            }
            _ => {}
        }
    }
    document
}

/// In a terminal's transcript, what follows `$ cat FILE` is that file.
fn split_transcript(block: Block) -> Vec<Block> {
    let cat = pattern!(r"^\S*[$%] +cat +(?:> *)?(\S+\.(?:java|kt|scala|groovy))\b");
    if !block.text.lines().any(|line| cat.is_match(line)) {
        return vec![block];
    }
    let part = |info: &str, line: usize| Block {
        info: info.to_owned(),
        offset: block.offset + line,
        ..Block::default()
    };
    let mut parts = vec![part("console", 0)];
    for (number, line) in block.text.split_inclusive('\n').enumerate() {
        if let Some(found) = cat.captures(line) {
            parts.push(part(&found[1], number + 1));
            continue;
        }
        if pattern!(r"^(\S*[$%] |EOF\s*$)").is_match(line) {
            parts.push(part("console", number));
        }
        parts.last_mut().expect("there is a first part").text += line;
    }
    parts
}

/// The code in a text without fences, as the JDK's tracker and mail have it: from an import or a
/// declaration to where its braces close.
pub fn unfenced(text: &str) -> Block {
    let start = pattern!(
        r"^\s*((package|import) [\w.* ]+;?\s*$|@[\w.]+(\(.*\))?\s*$|([@a-z][\w.-]* )*(class|interface|enum|record|trait|object|fun|def|void) .*[{}]\s*$)"
    );
    let (mut block, mut depth) = (Block::default(), 0_usize);
    for line in text.lines() {
        if depth > 0 || start.is_match(line) {
            depth = (depth + line.matches('{').count()).saturating_sub(line.matches('}').count());
            block.text += line;
        }
        block.text.push('\n');
    }
    block
}

/// Groovy's and the JDK's trackers write `{code:java}` and `{noformat}`.
fn with_jira_fences(text: &str) -> String {
    let mut is_open = false;
    let mark = pattern!(r"\n?\{(code|noformat)(?::(?:language=)?([^}]*))?\}[ \t]*\n?");
    let fenced = mark.replace_all(text, |found: &regex::Captures<'_>| {
        is_open = !is_open;
        let info = found
            .get(2)
            .filter(|_| is_open)
            .map_or("", |it| it.as_str());
        format!("\n````{}\n", info.replace('|', " "))
    });
    if text.contains("```") {
        text.to_owned()
    } else {
        fenced.into_owned()
    }
}
