//! Orders findings so that a reader meets the most different ones first.

use crate::triage::finding::{Finding, Record};
use crate::triage::signature::Signature;

/// In farthest-point order; a group holds findings that are probably one bug.
pub fn ranked_groups<'a>(records: &[&'a Record]) -> Vec<Vec<&'a Record>> {
    let shapes: Vec<_> = records.iter().map(|it| &it.finding.shape).collect();
    let mut groups: Vec<Vec<&Record>> = Vec::new();
    for record in farthest_first(&shapes).into_iter().map(|at| records[at]) {
        let is_its_group =
            |group: &&mut Vec<&Record>| share_history(&group[0].finding, &record.finding);
        match groups.iter_mut().find(is_its_group) {
            Some(group) => group.push(record),
            None => groups.push(vec![record]),
        }
    }
    groups
}

/// Starts with the one farthest from all; each next one is farthest from its nearest predecessor.
fn farthest_first(shapes: &[&Signature]) -> Vec<usize> {
    let total = |shape: &Signature| shapes.iter().map(|other| shape.distance(other)).sum();
    let mut left: Vec<(usize, f64)> = shapes.iter().map(|it| total(it)).enumerate().collect();
    let mut order = Vec::new();
    while let Some(best) = (0..left.len()).min_by(|&a, &b| left[b].1.total_cmp(&left[a].1)) {
        let (chosen, _) = left.remove(best);
        for (other, score) in &mut left {
            // A total is at least any one of its distances, so it gives way here.
            *score = score.min(shapes[*other].distance(shapes[chosen]));
        }
        order.push(chosen);
    }
    order
}

/// Two bugs that have always been there, and still are, have no release in common to go by.
fn share_history(one: &Finding, other: &Finding) -> bool {
    let (Some(a), Some(b)) = (&one.bisection, &other.bisection) else {
        return false;
    };
    one.symptom == other.symptom
        && (&a.first_bad, &a.first_fixed) == (&b.first_bad, &b.first_fixed)
        && (a.first_bad.is_some() || a.first_fixed.is_some())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::triage::signature::rejection as shape;
    use model::features::Construct::*;

    #[test]
    fn a_near_twin_comes_after_everything_else() {
        let shapes = [
            shape("a", &[Bound, Override, This]),
            shape("a", &[Bound, Override]),
            shape("b", &[Bound]),
            shape("c", &[Conditional]),
        ];
        assert_eq!(farthest_first(&shapes.each_ref()), [3, 0, 2, 1]);
    }
}
