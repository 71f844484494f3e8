//! The payload of a link: JSON, packed by lz-string.

use serde_json::Value;

/// No real puzzle comes near this many characters.
const MAX_UNPACKED: usize = 1 << 20;
const CORRUPT: &str = "its payload is corrupt or cut short";
const BASE64: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
// The codes of lz-string that stand for no entry of its dictionary.
const NEW_BYTE: usize = 0;
const NEW_WORD: usize = 1;
const END: usize = 2;
/// Mending tries about this many characters in all.
const MAX_MENDING: usize = 4 << 20;
const MAX_SETTERS_BYTES: usize = 4 << 20;

/// The text of a setter's puzzle, unless it is too long.
pub fn sized(text: &str) -> Result<&str, String> {
    if text.len() > MAX_SETTERS_BYTES {
        Err("it is longer than 4 MiB".to_owned())
    } else {
        Ok(text)
    }
}

pub(in crate::text) fn pack(json: &Value) -> String {
    // It is padded as f-puzzles pads it. Not every tool would undo percent-encoding.
    let packed = lz_str::compress_to_base64(&json.to_string());
    let packed = packed.trim_end_matches('=');
    packed.to_owned() + &"=".repeat(packed.len().next_multiple_of(4) - packed.len())
}

/// Unpacks a payload as it stands in a link. Text may follow it.
pub(in crate::text) fn unpack(text: &str) -> Result<Value, String> {
    unpack_with(text, |json| serde_json::from_str(json).map_err(|_| CORRUPT.to_owned()))
}

/// The same for JSON that needs a parser of its own.
pub(in crate::text) fn unpack_with(
    text: &str,
    parse: fn(&str) -> Result<Value, String>,
) -> Result<Value, String> {
    let decoded = percent_encoding::percent_decode_str(text).decode_utf8_lossy().replace(' ', "+");
    // SudokuMaker writes a dash for a slash.
    let decoded = decoded.replace('-', "/");
    let payload = &decoded[..decoded.bytes().take_while(|byte| BASE64.contains(byte)).count()];
    if unpacked_length(payload) > Some(MAX_UNPACKED) {
        return Err(format!("its payload unpacks to more than {} MiB", MAX_UNPACKED >> 20));
    }
    // Some sites turn `//` into `/`, so one or two slashes may need their twins back.
    let slashes = payload.match_indices('/').map(|(place, _)| place);
    let doubled = |text: &str, place: usize| [&text[..=place], &text[place..]].concat();
    let once = slashes.clone().map(|place| doubled(payload, place));
    let twice = slashes.clone().flat_map(|late| {
        let earlier = slashes.clone().take_while(move |&early| early <= late);
        earlier.map(move |early| doubled(&doubled(payload, late), early))
    });
    let mut budget = MAX_MENDING;
    let mended = once.chain(twice).map_while(|text| {
        budget = budget.checked_sub(text.len() + unpacked_length(&text).unwrap_or(0))?;
        Some(text)
    });
    let json_in = |payload: &str| parse(&text_in(payload).ok_or(CORRUPT)?);
    json_in(payload)
        .or_else(|cause| mended.into_iter().find_map(|text| json_in(&text).ok()).ok_or(cause))
}

/// The object that the payload holds, as text.
fn text_in(payload: &str) -> Option<String> {
    unpacked_length(payload).filter(|&length| length <= MAX_UNPACKED)?;
    // The unpacker wants a character after the last one that it needs.
    let units = lz_str::decompress_from_base64(&format!("{payload}A"))?;
    Some(String::from_utf16_lossy(&units)).filter(|text| text.starts_with('{'))
}

/// How long the text is, counted no further than the limit, or `None` if the payload is corrupt.
///
/// A short payload can unpack to gigabytes and the unpacker takes no limit, so this walks the codes
/// first. It keeps only the length of each entry of their dictionary.
fn unpacked_length(payload: &str) -> Option<usize> {
    let sextets = payload.bytes().filter_map(|byte| BASE64.iter().position(|&known| known == byte));
    let mut bits = sextets.flat_map(|sextet| (0..6).rev().map(move |place| sextet >> place & 1));
    let mut read =
        |count: u32| (0..count).try_fold(0, |number, place| Some(number | bits.next()? << place));
    let (mut lengths, mut previous, mut total) = (vec![0_usize; 3], 0, 0);
    while total <= MAX_UNPACKED {
        let length = match read(lengths.len().ilog2() + 1)? {
            END => break,
            new @ (NEW_BYTE | NEW_WORD) => {
                read(8 << new).map(|_| 1).inspect(|_| lengths.push(1))?
            }
            code if code == lengths.len() && previous > 0 => previous + 1,
            code => *lengths.get(code)?,
        };
        lengths.extend((previous > 0).then_some(previous + 1));
        (previous, total) = (length, total + length);
    }
    Some(total)
}
