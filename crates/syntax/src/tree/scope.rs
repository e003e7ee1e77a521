//! The names that a place can see, as far as syntax alone tells.

use super::{Id, Role, Tree};

impl Tree {
    /// The declarations around a node, the nearest first.
    pub fn visible(&self, id: Id) -> Vec<Id> {
        let mut found = Vec::new();
        for outer in self.ancestors(id).skip(1) {
            for &child in &self[outer].children {
                let is_ahead = self[outer].role == Role::Block
                    && self[child].role == Role::Variable
                    && self[child].span.end > self[id].span.start;
                match self[child].role {
                    Role::Parameters | Role::File => found.extend(&self[child].children),
                    _ if !is_ahead => found.push(child),
                    _ => {}
                }
            }
        }
        found.retain(|&it| self[it].role.declares() && self.name(it).is_some());
        found
    }

    pub fn visible_variables(&self, id: Id) -> Vec<Id> {
        let mut found = self.visible(id);
        found.retain(|&it| self.is_variable(it) && !self[it].descendants.contains(&id));
        found
    }

    pub fn is_variable(&self, id: Id) -> bool {
        matches!(self[id].role, Role::Variable | Role::Parameter)
    }

    pub fn visible_type_parameters(&self, id: Id) -> Vec<&str> {
        let lists = self
            .ancestors(id)
            .flat_map(|it| self.children(it, Role::TypeParameters));
        let name = |entry| {
            let mut words = self.words(entry).into_iter().map(|it| &self.text[it]);
            words.find(|it| it.starts_with(char::is_uppercase))
        };
        lists
            .flat_map(|it| self.entries(it))
            .filter_map(name)
            .collect()
    }

    /// The type that a declaration gives its value or its result.
    pub fn declared_type(&self, id: Id) -> Option<Id> {
        let is_declared = |&ty: &Id| {
            self.after(self[ty].span.end) != "."
                && !["var", "def", "void"].contains(&self.source(ty))
        };
        self.children(id, Role::Type).last().filter(is_declared)
    }

    /// The index of the file that holds a node.
    pub fn file_of(&self, id: Id) -> usize {
        self[Self::ROOT]
            .children
            .partition_point(|&file| file <= id)
            - 1
    }
}
