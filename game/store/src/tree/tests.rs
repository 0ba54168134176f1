//! Streams of any values, and patches of any bytes.

use fastrand::Rng;
use serde_json::{Value, json};

use super::{Differ, Tree, op};
use crate::bytes::Put;

/// Small choices, so that one value has much in common with the next.
fn any_value(dice: &mut Rng, depth: u8) -> Value {
    match dice.u8(..if depth == 0 { 5 } else { 10 }) {
        0 => [json!(null), json!(true), json!(false)][dice.usize(..3)].clone(),
        1 => json!(["", "é\"/", "vine"][dice.usize(..3)]),
        2 => json!([i64::MIN, i64::MAX][dice.usize(..2)]),
        3 | 4 => json!(dice.i64(-2..3)),
        5 => json!({ "id": dice.u8(..4), "x": any_value(dice, depth - 1) }),
        6 => json!({ "x": dice.u8(..2) }),
        _ => (0..dice.u8(..6)).map(|_| any_value(dice, depth - 1)).collect(),
    }
}

#[test]
fn any_stream_of_values_reads_back() {
    let (mut dice, mut differ, mut tree) = (Rng::with_seed(1), Differ::default(), Tree::default());
    for _ in 0..5000 {
        let value: Value = (0..dice.u8(..8)).map(|_| any_value(&mut dice, 2)).collect();
        tree.apply(&differ.patch_to(&value).unwrap()).unwrap();
        assert_eq!(tree.read::<Value>().unwrap(), value);
    }
}

#[test]
fn a_crowd_that_walks_straight_costs_nothing_though_its_first_leaves() {
    let mut differ = Differ::default();
    let mut patch_bytes = |first: i64, tick: i64| {
        let crowd: Value = (first..100).map(|id| json!({ "id": id, "x": 7 * id + id * tick })).collect();
        differ.patch_to(&crowd).unwrap().len()
    };
    let sizes = [(0, 0), (0, 1), (0, 2), (0, 3), (1, 4)].map(|(first, tick)| patch_bytes(first, tick));
    assert!(sizes[0] > 500 && sizes[3..].iter().all(|&size| size <= 5), "{sizes:?}");
}

#[test]
fn an_item_that_has_moved_far_is_found_and_not_spelled_again() {
    let mut differ = Differ::default();
    let mut crowd: Vec<_> = (0..1000).map(|id| json!({ "id": id, "x": 1000 * id })).collect();
    differ.patch_to(&crowd).unwrap();
    crowd.rotate_left(500);
    assert!(differ.patch_to(&crowd).unwrap().len() < 20);
}

#[test]
fn any_bytes_are_a_value_or_an_error() {
    let mut dice = Rng::with_seed(2);
    let read = (0..20_000).filter(|_| {
        let mut tree = Tree::default();
        tree.apply(&Differ::default().patch_to(&any_value(&mut dice, 3)).unwrap()).unwrap();
        let noise: Vec<u8> = (0..dice.u8(..20)).map(|_| dice.u8(..) >> dice.u8(..6)).collect();
        tree.apply(&noise).is_ok() && tree.read::<Value>().is_ok()
    });
    assert!((1000..19_000).contains(&read.count()));
}

#[test]
fn a_patch_cannot_build_a_value_that_is_too_deep_or_too_heavy() {
    let list_of = |count: u128| {
        let mut patch = Vec::new();
        patch.put(count << op::BITS | u128::from(op::LIST));
        patch
    };
    let mut one_long_text_many_times = [list_of(100_000), vec![op::TEXT]].concat();
    one_long_text_many_times.put_blob(&[b'a'; 1000]);
    one_long_text_many_times.extend([1 << op::BITS | op::TEXT; 99_999]);
    for patch in
        [list_of(1).repeat(100_000), [list_of(1 << 60), vec![0; 1 << 21]].concat(), one_long_text_many_times]
    {
        assert!(Tree::default().apply(&patch).unwrap_err().to_string().contains("larger than any"));
    }
}
