//! Indented text.

const INDENT: usize = 4;

#[derive(Default)]
pub struct Writer {
    text: String,
    /// How far each open block indents its lines, unless it stays on one.
    blocks: Vec<Option<usize>>,
}

impl Writer {
    pub fn put(&mut self, text: &str) {
        self.text.push_str(text);
    }

    pub fn length(&self) -> usize {
        self.text.len()
    }

    pub fn ends_with(&self, end: char) -> bool {
        self.text.ends_with(end)
    }

    pub fn put_all(&mut self, parts: &[&str]) {
        self.text.extend(parts.iter().copied());
    }

    pub fn new_line(&mut self) {
        self.break_line(0);
    }

    fn break_line(&mut self, outdent: usize) {
        if self.blocks.last() == Some(&None) {
            self.text.push(' ');
        } else if !self.text.is_empty() {
            self.text.push('\n');
            let indent: usize = self.blocks.iter().flatten().sum();
            self.text.extend(std::iter::repeat_n(' ', indent - outdent));
        }
    }

    pub fn line(&mut self, parts: &[&str]) {
        self.new_line();
        self.put_all(parts);
    }

    pub fn line_is_blank(&self) -> bool {
        self.text.trim_end_matches(' ').ends_with('\n')
    }

    /// Starts a top-level declaration.
    pub fn paragraph(&mut self) {
        self.new_line();
        self.new_line();
    }

    pub fn open(&mut self) {
        self.open_inline_if(false);
    }

    pub fn open_inline_if(&mut self, inline: bool) {
        let follows_text = !self.text.ends_with([' ', '(', '[', '{']);
        self.put(if follows_text { " {" } else { "{" });
        self.blocks.push((!inline).then_some(INDENT));
    }

    pub fn close(&mut self) {
        if !self.text.ends_with('{') {
            self.break_line(INDENT);
        }
        self.blocks.pop();
        self.put("}");
    }

    /// Until `outdent`, lines are broken, and start so much further right.
    pub fn indent(&mut self, columns: usize) {
        self.blocks.push(Some(columns));
    }

    pub fn outdent(&mut self) {
        self.blocks.pop();
    }

    pub fn finish(mut self) -> String {
        self.text.push('\n');
        self.text
    }
}
