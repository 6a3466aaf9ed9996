//! The one place where the bytes of a user's file become text.

use std::{borrow::Cow, fmt, io::Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, GB18030, UTF_8};
use encoding_rs_io::DecodeReaderBytes;

/// Some bytes of a file mean nothing in the encoding that the rest is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotText {
    /// The name of that encoding, such as `UTF-16LE`.
    pub encoding: &'static str,
}

/// The text of a file in UTF-8, in UTF-16 with a byte order mark, or in a code page such as GBK.
///
/// ```
/// assert_eq!(maze_text::decode(b"\xce\xde\xbd\xe2").unwrap(), "无解");
/// assert_eq!(maze_text::decode(b"\xff\xfe0\x001\x00").unwrap(), "01");
/// assert_eq!(maze_text::decode(b"\xff\xfe0").unwrap_err().encoding, "UTF-16LE");
/// ```
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, NotText> {
    let encoding = match Encoding::for_bom(bytes) {
        Some((encoding, _)) => encoding,
        None => match str::from_utf8(bytes) {
            Ok(text) => return Ok(text.into()),
            Err(_) => code_page_of(bytes),
        },
    };
    match encoding.decode(bytes) {
        (text, _, false) => Ok(text),
        (_, encoding, true) => Err(NotText {
            encoding: encoding.name(),
        }),
    }
}

/// The same for bytes that are no longer needed, which saves a copy of a large file.
pub fn decode_owned(bytes: Vec<u8>) -> Result<String, NotText> {
    match String::from_utf8(bytes) {
        Ok(text) if !text.starts_with('\u{feff}') => Ok(text),
        Ok(text) => decode(text.as_bytes()).map(Cow::into_owned),
        Err(error) => decode(error.as_bytes()).map(Cow::into_owned),
    }
}

/// The names of the files in one folder or archive, each in UTF-8 or in GBK.
///
/// ```
/// // The second is valid UTF-8 too, and is known for GBK by its neighbour.
/// assert_eq!(maze_text::decode_names(&[b"\xd5\xc5\xc8\xfd", b"\xd0\xbb\xce\xb0"]), ["张三", "谢伟"]);
/// assert_eq!(maze_text::decode_names(&["José", "张三"]), ["José", "张三"]);
/// ```
pub fn decode_names(names: &[impl AsRef<[u8]>]) -> Vec<String> {
    let has_gbk = names.iter().any(|it| str::from_utf8(it.as_ref()).is_err());
    let decoded = |bytes: &[u8]| match str::from_utf8(bytes) {
        Ok(name) if !has_gbk || name.chars().any(|it| it.len_utf8() > 2) => name.into(),
        _ => GB18030.decode_without_bom_handling(bytes).0.into(),
    };
    names.iter().map(|it| decoded(it.as_ref())).collect()
}

/// If `head` begins a file in UTF-16, the error for an invalid one.
pub fn utf16_of(head: &[u8]) -> Option<NotText> {
    let (encoding, _) = Encoding::for_bom(head).filter(|&(it, _)| it != UTF_8)?;
    Some(NotText {
        encoding: encoding.name(),
    })
}

/// Such a file as UTF-8, a piece at a time. What is not valid becomes U+FFFD.
pub fn decode_stream(file: impl Read) -> impl Read {
    DecodeReaderBytes::new(file)
}

/// The detector is slow, so it is shown only the first lines that are more than ASCII.
fn code_page_of(bytes: &[u8]) -> &'static Encoding {
    const SAMPLE_LEN: usize = 16 << 10;
    let lines = bytes.split_inclusive(|&byte| byte == b'\n');
    let telling = lines.filter(|line| !line.is_ascii()).flatten();
    let sample: Vec<u8> = telling.copied().take(SAMPLE_LEN).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, sample.len() < SAMPLE_LEN);
    // These files have too few words outside ASCII to decide by, and most of those are Chinese.
    detector.guess(Some(b"cn"), Utf8Detection::Allow)
}

impl fmt::Display for NotText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "not valid {}", self.encoding)
    }
}

impl std::error::Error for NotText {}
