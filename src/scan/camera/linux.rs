//! Cameras through Video4Linux.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use linuxvideo::format::{PixFormat, PixelFormat};
use linuxvideo::stream::ReadStream;
use linuxvideo::{BufType, CapabilityFlags, Device};

use super::frame::{Frame, Layout};
use super::{Camera, CameraFault, Opened, Stream, WANTED_SIZE};

/// The best first: over USB 2, large frames come uncompressed only five times a second.
const FORMATS: [PixelFormat; 3] = [PixelFormat::MJPG, PixelFormat::JPEG, PixelFormat::YUYV];
/// `ENXIO` and `ENODEV`, for which `ErrorKind` has no name.
const NO_DEVICE: [i32; 2] = [6, 19];

struct Capture {
    stream: ReadStream,
    layout: Layout,
}

pub(super) fn list() -> Result<Vec<Camera>, CameraFault> {
    let (mut found, mut is_forbidden) = (Vec::new(), false);
    for device in linuxvideo::list().map_err(fault)? {
        match device {
            Ok(device) => found.extend(describe(&device)),
            Err(error) => is_forbidden |= error.kind() == ErrorKind::PermissionDenied,
        }
    }
    if found.is_empty() && is_forbidden {
        return Err(CameraFault::Forbidden);
    }
    found.sort_by(|a, b| a.0.cmp(&b.0));
    let camera = |(path, name, format): (PathBuf, _, _)| Camera {
        name,
        open: Box::new(move || open(&path, format)),
    };
    Ok(found.into_iter().map(camera).collect())
}

/// Nothing for a webcam's other devices, which give its metadata or infrared.
fn describe(device: &Device) -> Option<(PathBuf, String, PixelFormat)> {
    let about = device.capabilities().ok()?;
    if !about.device_capabilities().contains(CapabilityFlags::VIDEO_CAPTURE) {
        return None;
    }
    let offered = device.formats(BufType::VIDEO_CAPTURE).map_while(Result::ok);
    let offered: Vec<_> = offered.map(|format| format.pixel_format()).collect();
    let format = FORMATS.into_iter().find(|format| offered.contains(format))?;
    Some((device.path().ok()?, about.card().to_owned(), format))
}

fn open(path: &Path, format: PixelFormat) -> Opened {
    // The driver answers with the nearest size that it has.
    let wanted = PixFormat::new(WANTED_SIZE.0, WANTED_SIZE.1, format);
    let device =
        Device::open(path).and_then(|device| device.video_capture(wanted)).map_err(fault)?;
    let given = device.format();
    let layout = if given.pixel_format() == PixelFormat::YUYV {
        let (width, height) = (given.width(), given.height());
        let row_bytes = given.bytes_per_line().max(2 * width) as usize;
        Layout::Rows { width, height, pixel_bytes: 2, row_bytes }
    } else {
        Layout::Compressed
    };
    Ok(Box::new(Capture { stream: device.into_stream().map_err(fault)?, layout }))
}

impl Stream for Capture {
    fn frame(&mut self) -> Result<Option<Frame>, CameraFault> {
        // Waiting inside the driver would keep a stalled camera on for ever.
        if self.stream.will_block().map_err(fault)? {
            thread::sleep(Duration::from_millis(10));
            return Ok(None);
        }
        let bytes = self.stream.dequeue(|view| Ok((!view.is_error()).then(|| view.to_vec())));
        Ok(bytes.map_err(fault)?.map(|bytes| Frame { layout: self.layout, bytes }))
    }
}

fn fault(error: io::Error) -> CameraFault {
    let code = error.raw_os_error();
    match error.kind() {
        ErrorKind::NotFound => CameraFault::Missing,
        ErrorKind::ResourceBusy => CameraFault::Busy,
        ErrorKind::PermissionDenied => CameraFault::Forbidden,
        _ if code.is_some_and(|code| NO_DEVICE.contains(&code)) => CameraFault::Unplugged,
        _ => CameraFault::System(error.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_systems_errors_are_told_apart() {
        use CameraFault::{Busy, Forbidden, Missing, Unplugged};
        let faults = [2, 13, 16, 19].map(|code| fault(io::Error::from_raw_os_error(code)));
        assert_eq!(faults, [Missing, Forbidden, Busy, Unplugged]);
    }
}
