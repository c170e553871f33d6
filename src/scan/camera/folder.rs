//! A folder of pictures that stands in for a camera, for tests and demonstrations.
//!
//! Its files are shown by name, over and over, and may be changed meanwhile. Removing the folder
//! unplugs the camera.

use std::fs;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use super::frame::{Frame, Layout};
use super::{Camera, CameraFault, Stream};
use crate::files::read_bytes;
use crate::scan::MOST_PHOTO_BYTES;
use crate::scan::sweep::FRAMES_TO_CHANGE;

const BETWEEN_FRAMES: Duration = Duration::from_millis(100);

struct Slides {
    folder: PathBuf,
    frames: usize,
}

pub(super) fn camera(folder: &Path) -> Option<Camera> {
    let (name, folder) =
        (folder.display().to_string(), folder.is_dir().then(|| folder.to_owned())?);
    let open = move || Ok(Box::new(Slides { folder: folder.clone(), frames: 0 }) as _);
    Some(Camera { name, open: Box::new(open) })
}

impl Stream for Slides {
    fn frame(&mut self) -> Result<Option<Frame>, CameraFault> {
        thread::sleep(BETWEEN_FRAMES);
        let entries = fs::read_dir(&self.folder).map_err(|_| CameraFault::Unplugged)?;
        let mut files: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
        files.sort();
        // Each stays long enough to count.
        let file = files.get(self.frames / FRAMES_TO_CHANGE as usize % files.len().max(1));
        self.frames += 1;
        let bytes = file.and_then(|file| read_bytes(file, MOST_PHOTO_BYTES).ok());
        Ok(bytes.map(|bytes| Frame { layout: Layout::Compressed, bytes }))
    }
}
