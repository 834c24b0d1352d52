//! A room's name and its cipher, both derived from a game's secret. WebCrypto does the work.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{AesGcmParams, CryptoKey, SubtleCrypto, window};

const ALGORITHM: &str = "AES-GCM";
const NONCE_BYTES: usize = 12;

#[derive(Clone)]
pub struct Cipher {
    /// 32 hexadecimal digits, from which the key cannot be worked out.
    pub room: String,
    subtle: SubtleCrypto,
    key: CryptoKey,
}

/// Every browser that runs the page has this generator, on insecure origins too.
pub fn random_bits() -> u128 {
    let mut bytes = [0; 16];
    drop(
        window().and_then(|it| it.crypto().ok()?.get_random_values_with_u8_array(&mut bytes).ok()),
    );
    u128::from_be_bytes(bytes)
}

impl Cipher {
    /// `None` on an insecure origin, which has no WebCrypto.
    pub async fn new(secret: u128) -> Option<Self> {
        let subtle = window().filter(|window| window.is_secure_context())?.crypto().ok()?.subtle();
        let digest = |purpose: &str| {
            let text = format!("laukums {purpose} {secret:032x}");
            bytes(subtle.digest_with_str_and_u8_array("SHA-256", text.as_bytes()))
        };
        let room = u128::from_be_bytes(*digest("room").await?.first_chunk()?);
        let material = Uint8Array::from(&digest("key").await?[..]);
        let uses = Array::of2(&"encrypt".into(), &"decrypt".into());
        let key = subtle
            .import_key_with_str("raw", &material, ALGORITHM, false, &uses)
            .ok()?
            .await
            .ok()?;
        Some(Self { room: format!("{room:032x}"), subtle, key: key.unchecked_into() })
    }

    pub async fn seal(&self, text: &str) -> Option<String> {
        let nonce = &random_bits().to_be_bytes()[..NONCE_BYTES];
        let sealed = self.subtle.encrypt_with_object_and_u8_array(
            &parameters(nonce),
            &self.key,
            text.as_bytes(),
        );
        Some(URL_SAFE_NO_PAD.encode([nonce, &bytes(sealed).await?].concat()))
    }

    /// `None` unless it was sealed with this key.
    pub async fn open(&self, data: &str) -> Option<String> {
        let data = URL_SAFE_NO_PAD.decode(data).ok()?;
        let (nonce, sealed) = data.split_at_checked(NONCE_BYTES)?;
        let text =
            self.subtle.decrypt_with_object_and_u8_array(&parameters(nonce), &self.key, sealed);
        String::from_utf8(bytes(text).await?).ok()
    }
}

fn parameters(nonce: &[u8]) -> AesGcmParams {
    AesGcmParams::new(ALGORITHM, &Uint8Array::from(nonce))
}

async fn bytes(work: Result<Promise, JsValue>) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&work.ok()?.await.ok()?).to_vec())
}
