//! Indented text.

#[derive(Default)]
pub struct Writer {
    text: String,
    indent: usize,
    /// The innermost block stays on one line.
    inline: bool,
}

impl Writer {
    pub fn put(&mut self, text: &str) {
        self.text.push_str(text);
    }

    pub fn put_all(&mut self, parts: &[&str]) {
        self.text.extend(parts.iter().copied());
    }

    pub fn new_line(&mut self) {
        if self.inline {
            self.text.push(' ');
        } else if !self.text.is_empty() {
            self.text.push('\n');
            self.text.extend(std::iter::repeat_n("    ", self.indent));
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

    /// An inline block holds no other block.
    pub fn open_inline_if(&mut self, inline: bool) {
        self.inline = inline;
        self.put(" {");
        self.indent += 1;
    }

    pub fn close(&mut self) {
        self.indent -= 1;
        if !self.text.ends_with('{') {
            self.new_line();
        }
        self.put("}");
        self.inline = false;
    }

    pub fn finish(mut self) -> String {
        self.text.push('\n');
        self.text
    }
}
