//! A record in a link: its branches, the redo pointer at each fork, and the cursor.

use super::bits::{Reader, Writer};
use crate::engine::{NodeId, Record, Replay};

/// Nodes keep their order, so a branch is a run of nodes that each follow the one before.
pub(super) fn write<P: Replay>(
    out: &mut Writer,
    record: &Record<P>,
    mut write_step: impl FnMut(&mut Writer, &P::Step),
) {
    let ids: Vec<_> = record.ids().skip(1).collect();
    for branch in ids.chunk_by(|&before, &id| record.parent(id) == Some(before)) {
        out.flag(true);
        out.choice(record.parent(branch[0]).map_or(0, NodeId::index), branch[0].index());
        out.number(branch.len() - 1);
        branch.iter().filter_map(|&id| record.step(id)).for_each(|step| write_step(out, step));
    }
    out.flag(false);
    for id in record.ids() {
        if let Some(next) = record.next(id) {
            out.one_of(record.children(id), &next);
        }
    }
    write_node(out, record, record.cursor());
}

/// Grows `record` from its root. `read_step` is told the node that the step is taken from.
pub(super) fn read<P: Replay>(
    input: &mut Reader,
    record: &mut Record<P>,
    mut read_step: impl FnMut(&mut Reader, NodeId) -> Option<P::Step>,
) -> Option<()> {
    input.admit_node()?;
    while input.flag()? {
        let mut tip = read_node(input, record)?;
        for _ in 0..=input.number()? {
            input.admit_node()?;
            tip = record.attach(tip, read_step(input, tip)?);
        }
    }
    for id in record.ids() {
        if record.next(id).is_some() {
            record.prefer(input.one_of(record.children(id))?);
        }
    }
    record.go_to(read_node(input, record)?);
    Some(())
}

pub(super) fn write_node<P: Replay>(out: &mut Writer, record: &Record<P>, id: NodeId) {
    out.choice(id.index(), record.ids().len());
}

pub(super) fn read_node<P: Replay>(input: &mut Reader, record: &Record<P>) -> Option<NodeId> {
    record.id(input.choice(record.ids().len())?)
}
