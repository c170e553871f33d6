//! Cameras through Media Foundation.

use std::cmp::Reverse;

use nokhwa::NokhwaError;
use nokhwa::utils::{
    ApiBackend, CameraFormat, CameraIndex, CameraInfo, FrameFormat, RequestedFormat,
    RequestedFormatType,
};

use super::frame::{Frame, Layout};
use super::{Camera, CameraFault, Opened, Stream, WANTED_SIZE};

const FORMATS: &[FrameFormat] = &[FrameFormat::MJPEG, FrameFormat::NV12, FrameFormat::YUYV];

/// `nokhwa` passes the system's result on only as text, in which its code is the same everywhere.
const FAULTS: [(&str, CameraFault); 5] = [
    ("0x80070005", CameraFault::Forbidden), // E_ACCESSDENIED
    ("0x80070020", CameraFault::Busy),      // ERROR_SHARING_VIOLATION
    ("0xC00D3704", CameraFault::Busy),      // MF_E_HW_MFT_FAILED_START_STREAMING
    ("0xC00D3EA3", CameraFault::Busy),      // MF_E_VIDEO_RECORDING_DEVICE_PREEMPTED
    ("0xC00D3EA2", CameraFault::Unplugged), // MF_E_VIDEO_RECORDING_DEVICE_INVALIDATED
];

pub(super) fn list() -> Result<Vec<Camera>, CameraFault> {
    let camera = |about: CameraInfo| Camera {
        name: about.human_name(),
        open: Box::new(move || open(about.index())),
    };
    Ok(nokhwa::query(ApiBackend::MediaFoundation).map_err(fault)?.into_iter().map(camera).collect())
}

fn open(index: &CameraIndex) -> Opened {
    let request = |kind| RequestedFormat::with_formats(kind, FORMATS);
    let any = request(RequestedFormatType::None);
    let mut camera = nokhwa::Camera::new(index.clone(), any).map_err(fault)?;
    let offered = camera.compatible_camera_formats().map_err(fault)?;
    let usable = offered.into_iter().filter(|own| FORMATS.contains(&own.format()));
    if let Some(best) = usable.min_by_key(shortcomings) {
        camera.set_camera_requset(request(RequestedFormatType::Exact(best))).map_err(fault)?;
    }
    camera.open_stream().map_err(fault)?;
    Ok(Box::new(camera))
}

fn shortcomings(format: &CameraFormat) -> impl Ord + use<> {
    let (pixels, rate) = (format.width() * format.height(), format.frame_rate());
    (rate < 10, pixels.abs_diff(WANTED_SIZE.0 * WANTED_SIZE.1), rate > 30, Reverse(rate))
}

impl Stream for nokhwa::Camera {
    fn frame(&mut self) -> Result<Option<Frame>, CameraFault> {
        let buffer = nokhwa::Camera::frame(self).map_err(fault)?;
        let (width, height) = (buffer.resolution().width(), buffer.resolution().height());
        let rows = |pixel_bytes| Layout::Rows {
            width,
            height,
            pixel_bytes,
            row_bytes: pixel_bytes * width as usize,
        };
        let layout = match buffer.source_frame_format() {
            FrameFormat::MJPEG => Layout::Compressed,
            FrameFormat::YUYV => rows(2),
            FrameFormat::NV12 | FrameFormat::GRAY => rows(1),
            FrameFormat::RAWRGB | FrameFormat::RAWBGR => return Ok(None),
        };
        Ok(Some(Frame { layout, bytes: buffer.buffer().to_vec() }))
    }
}

fn fault(error: NokhwaError) -> CameraFault {
    let text = error.to_string();
    let known = FAULTS.into_iter().find(|(code, _)| text.contains(code));
    known.map_or(CameraFault::System(text), |(_, fault)| fault)
}
