//! Between a lesson and the records: what it is told at its start, and what it leaves there.

use std::collections::BTreeSet;

use jiff::Timestamp;

use crate::bank::Library;
use crate::gate::Party;
use crate::lesson::tournament::Tournament;
use crate::lesson::{Change, Game, Lesson, Lineup, Memory, Plan, Replay, Review, Save, Supplies};
use crate::locale::Language;
use crate::mastery::Basis;
use crate::office::class_season::TeamWin;
use crate::office::prepared;
use crate::records::{
    Calling, DuelId, DuelSave, LoggedAnswer, Progress, Records, RecordsError, Result, Setting,
    StudentId, Versioned, Write,
};
use crate::season::Encounter;

/// The rows and the lesson that they led to are one transaction.
pub(super) fn commit(
    records: &Records,
    lesson: &mut Lesson,
    rows: Vec<Change>,
    save: Save,
) -> Result<()> {
    // A lesson that is only opened, or tried at home, makes no school day: a question does.
    let has_asked = rows.iter().any(|row| matches!(row, Change::Answer(_) | Change::Round(_)));
    let calling = if has_asked { Calling::Opens } else { Calling::Amends };
    let roll = (has_asked || save == Save::Snapshot).then(|| lesson.roll_call()).flatten();
    let mut writes = Vec::from_iter(roll.map(|roll| Write::Roll(roll, calling)));
    for row in rows {
        writes.extend(write_of(records, row)?);
    }
    let open = Write::OpenChallenges(lesson.duel_id(), lesson.open_challenges());
    match save {
        Save::Nothing => {}
        Save::TimeUsed => writes.push(open),
        Save::Snapshot => {
            writes.extend([Write::Duel(duel_save(lesson)?), open]);
            writes.extend(Encounter::document(records, lesson)?.map(Write::Document));
        }
        Save::Discard => writes.push(Write::DeleteDuel(lesson.duel_id())),
    }
    if writes.is_empty() { Ok(()) } else { records.commit(&writes) }
}

fn write_of(records: &Records, row: Change) -> Result<Option<Write>> {
    Ok(Some(match row {
        Change::Answer(answer) => Write::Answer(answer),
        Change::Drawn(answer) => Write::Drawn(answer),
        Change::Overrule(answer, verdict) => Write::Overrule(answer, verdict),
        Change::Round(note) => Write::Round(note),
        Change::PreparedUsed(id) => Write::DeleteDocument(id),
        Change::Ended(mut lesson) => Write::Duel(duel_save(&mut lesson)?),
        // A duel that was only tried out, with no question, scores nothing.
        Change::TeamWon(lesson, ..) if !records.has_answers(lesson)? => return Ok(None),
        Change::TeamWon(_, class, seat, at) => {
            Write::Document(TeamWin { seat, at }.document(class)?)
        }
        Change::Bout(bout, winner) => {
            let found =
                Tournament::all(records)?.readable.into_iter().find(|it| it.id == bout.tournament);
            let Some(mut tournament) = found else { return Ok(None) };
            tournament.report(bout, winner);
            Write::Document(tournament.document()?)
        }
    }))
}

fn duel_save(lesson: &mut Lesson) -> Result<DuelSave> {
    let snapshot = lesson.take_snapshot().map_err(unreadable)?;
    Ok(DuelSave {
        id: snapshot.duel,
        lesson: Some(lesson.id()),
        title: snapshot.title,
        students: lesson.game().members().iter().map(|member| member.id).collect(),
        progress: if snapshot.is_over { Progress::Finished } else { Progress::Running },
        snapshot: Versioned { version: Lesson::VERSION, text: snapshot.text },
        events_kept: u32::try_from(snapshot.steps_kept).unwrap_or(u32::MAX),
        new_events: snapshot.new_steps,
    })
}

fn load(records: &Records, duel: DuelId) -> Result<Lesson> {
    let saved = records.load_duel(duel, Lesson::VERSION)?;
    let Versioned { version, text } = saved.snapshot;
    Lesson::read(version, &text, &saved.events, saved.saved).map_err(unreadable)
}

/// The latest unfinished lesson that plays itself, with these students and these questions.
pub(super) fn unattended(
    records: &Records,
    plan: &Plan,
    lineup: &Lineup,
) -> Result<Option<DuelId>> {
    let students: BTreeSet<_> =
        lineup.sides.0.iter().flat_map(Party::members).map(|it| it.id).collect();
    let is_alike = |lesson: Lesson| {
        lesson.is_unattended()
            && (&lesson.plan().topics, lesson.plan().numbers) == (&plan.topics, plan.numbers)
            && students == lesson.game().members().iter().map(|it| it.id).collect()
    };
    let mut running =
        records.listed_duels(Progress::Running)?.readable.into_iter().map(|duel| duel.id);
    Ok(running.find(|&duel| load(records, duel).is_ok_and(is_alike)))
}

fn unreadable(error: serde_json::Error) -> RecordsError {
    RecordsError::Unreadable(error.to_string())
}

/// Who may resume it with no teacher there.
pub(crate) fn own_players(records: &Records, duel: DuelId, library: &Library) -> Vec<StudentId> {
    load(records, duel).map(|lesson| lesson.own_players(library)).unwrap_or_default()
}

pub(crate) fn replay(records: &Records, duel: DuelId) -> Result<Option<Replay>> {
    load(records, duel).map(Lesson::into_replay)
}

pub(super) fn resume(
    records: &Records,
    duel: DuelId,
    library: Library,
    language: Language,
    now: Timestamp,
) -> Result<Lesson> {
    let mut lesson = load(records, duel)?;
    for gate in lesson.gates_mut() {
        if gate.open_question().is_some() {
            gate.time_used = gate.time_used.max(records.log_restart(gate.id)?);
        }
        let with_verdict = |logged: LoggedAnswer| {
            let verdict = logged.verdict();
            (logged.answer, verdict)
        };
        gate.recall(records.round_answers(gate.id)?.into_iter().map(with_verdict));
    }
    let memory = memory(records, lesson.plan(), lesson.game())?;
    lesson.resume(Supplies { library, language, memory, now });
    Ok(lesson)
}

/// Free practice knows nothing of the student's record. A campaign knows all of it, practice too.
pub(super) fn memory(records: &Records, plan: &Plan, game: &Game) -> Result<Memory> {
    let is_campaign = matches!(game, Game::OnScreen(contest) if contest.lineup.quest.is_some());
    if game.setting() == Setting::Practice && !is_campaign {
        return Ok(Memory::default());
    }
    let basis = Basis::of(game.setting());
    let times_drawn = plan.class.map(|class| records.times_drawn(class)).transpose()?;
    let mastery = plan.class.map(|class| records.mastery(class, None, basis)).transpose()?;
    let prepared = prepared::all(records)?.readable;
    let mut memory =
        Memory::new(mastery.unwrap_or_default(), times_drawn.unwrap_or_default(), prepared);
    let mut class = plan.class.map_or(Ok(Vec::new()), |class| records.all_students(class))?;
    class.sort_by(|one, other| (&one.name, one.id).cmp(&(&other.name, other.id)));
    memory.rank(class.iter().map(|student| student.id));
    for member in game.members() {
        memory.recall(member.id, records.recent_answers(member.id, basis)?);
    }
    Ok(memory)
}

pub(super) fn recall(records: &Records, memory: &mut Memory, students: &[StudentId]) -> Result<()> {
    students
        .iter()
        .try_for_each(|&id| records.skill_records(id).map(|record| memory.recall(id, record)))
}

pub(super) fn review(records: &Records, lesson: &Lesson) -> Result<Review> {
    let standing = |logged: LoggedAnswer| crate::records::Answer {
        verdict: logged.verdict(),
        ..logged.answer
    };
    let answers: Vec<_> = records.lesson_answers(lesson.id())?.into_iter().map(standing).collect();
    let mut notes = match lesson.plan().class {
        Some(class) => records.round_notes(class, Default::default())?,
        None => Vec::new(),
    };
    notes.retain(|note| note.lesson == lesson.id());
    let mut records_so_far = Vec::new();
    for member in lesson.game().members() {
        let is_practice = lesson.game().setting() == Setting::Practice;
        let record = (!is_practice).then(|| records.skill_records(member.id)).transpose()?;
        records_so_far.push((member, record));
    }
    Ok(Review::of(&answers, &notes, &records_so_far))
}
