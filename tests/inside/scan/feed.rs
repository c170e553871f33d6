use std::fs;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use image::ImageFormat;
use tempfile::TempDir;

use super::{card, file_of, held_up};
use crate::scan::{CameraFault, Cameras, Feed, Marker, News, Reading, Sweep};

/// Only so that a broken feed fails the test and does not hang it.
const PATIENCE: Duration = Duration::from_secs(60);

struct Watched {
    feed: Feed,
    woken: Receiver<()>,
}

impl Watched {
    fn start(folder: &Path) -> Self {
        let (wake, woken) = mpsc::channel();
        let gone = Some("Last year's camera".to_owned());
        let wake = move || wake.send(()).unwrap_or_default();
        Self { feed: Feed::start(Cameras::Folder(folder.to_owned()), gone, wake), woken }
    }

    fn until(&self, mut is_it: impl FnMut(&News) -> bool) -> News {
        let news = (0..200).map(|_| self.woken.recv_timeout(PATIENCE).map(|()| self.feed.news()));
        news.map(Result::unwrap).find(|news| is_it(news)).unwrap()
    }
}

fn show(folder: &Path, file: &str, cards: &[Reading]) {
    fs::create_dir_all(folder).unwrap();
    fs::write(folder.join(file), file_of(&held_up(cards), ImageFormat::Jpeg)).unwrap();
}

#[test]
fn a_sweep_is_read_from_the_frames_of_a_camera() {
    let folder = TempDir::new().unwrap();
    show(folder.path(), "1.jpg", &[card(0, 1), card(1, 2)]);
    fs::write(folder.path().join("2.jpg"), "a torn frame").unwrap();
    show(folder.path(), "3.jpg", &[card(2, 3)]);
    let mut sweep = Sweep::new(Marker::all());
    let last = Watched::start(folder.path()).until(|news| {
        news.frames.iter().for_each(|frame| drop(sweep.add_frame(frame)));
        sweep.readings().count() == 3
    });
    assert!(sweep.readings().eq([card(0, 1), card(1, 2), card(2, 3)]));
    let preview = last.preview.unwrap();
    assert_eq!(preview.picture.dimensions(), preview.full_size);
    assert!(!preview.outlines.is_empty());
}

#[test]
fn a_missing_or_unplugged_camera_is_told_and_comes_back() {
    let root = TempDir::new().unwrap();
    let folder = root.path().join("camera");
    assert_eq!(Cameras::Folder(folder.clone()).names(), Err(CameraFault::Missing));
    let watched = Watched::start(&folder);
    for fault in [CameraFault::Missing, CameraFault::Unplugged] {
        for _ in 0..2 {
            assert_eq!(watched.until(|news| news.fault.is_some()).fault.as_ref(), Some(&fault));
        }
        show(&folder, "1.jpg", &[card(0, 0)]);
        assert_eq!(watched.until(|news| !news.frames.is_empty()).fault, None);
        fs::remove_dir_all(&folder).unwrap();
    }
}

#[test]
fn the_cameras_thread_ends_when_its_feed_is_dropped() {
    let folder = TempDir::new().unwrap();
    show(folder.path(), "1.jpg", &[card(0, 0)]);
    let Watched { feed, woken } = Watched::start(folder.path());
    woken.recv_timeout(PATIENCE).unwrap();
    drop(feed);
    let end = (0..200).find_map(|_| woken.recv_timeout(PATIENCE).err());
    assert_eq!(end, Some(RecvTimeoutError::Disconnected));
}
