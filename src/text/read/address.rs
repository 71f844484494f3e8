//! The address of a puzzle in the workbench, which holds a record after its `#`.

use serde_json::Value;

use crate::{About, text::variant::Variant};

/// The fields that the page writes besides the rules and the credits.
const OWN_FIELDS: [&str; 4] = ["puzzle", "solution", "drawings", "meanings"];

/// The line with its record as JSON in place of such an address, unless that stands in quotes.
pub(super) fn as_record(line: &str) -> Option<String> {
    let mark = line.find('#').filter(|&mark| line[mark..].starts_with("#puzzle="))?;
    let start = line[..mark].rfind("http").filter(|_| !line.contains('"'))?;
    let record =
        line[mark + 1..].split([' ', '\t', '\r', '>', ']']).next()?.trim_end_matches([')', ',']);
    let fields = Vec::from_iter(form_urlencoded::parse(record.as_bytes()));
    // A link with any other field is another site's.
    let ours = [&OWN_FIELDS[..], &Variant::FIELDS, &About::FIELDS].concat();
    let is_ours = fields.len() > 1 && fields.iter().all(|(name, _)| ours.contains(&&**name));
    let after = &line[mark + 1 + record.len()..];
    // With further fields after a space, this is only a part of the record.
    (is_ours && !after.contains('&'))
        .then(|| format!("{}{}{after}", &line[..start], Value::from_iter(fields)))
}
