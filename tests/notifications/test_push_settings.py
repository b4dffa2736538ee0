import base64
import json

import pytest
from cryptography.hazmat.primitives.asymmetric import ec, rsa
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from config.settings import push

NUMBER = 2**255 + 19


def pem(key):
    return key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()).decode()


def test_the_vapid_key_is_read_as_the_usual_tools_write_it(monkeypatch):
    raw = base64.urlsafe_b64encode(NUMBER.to_bytes(32)).decode()
    text = pem(ec.derive_private_key(NUMBER, ec.SECP256R1()))
    for written in (raw, f" {raw.rstrip('=')} ", text, text.replace("\n", "\\n")):
        monkeypatch.setenv("TURNKEEPER_VAPID_KEY", written)
        assert push._vapid_secret() == NUMBER


def test_a_service_account_is_a_file_or_its_content(monkeypatch, tmp_path):
    account = dict.fromkeys(["project_id", "client_email", "private_key_id", "token_uri"], "x")
    account["private_key"] = pem(rsa.generate_private_key(65537, 2048)).strip()
    (file := tmp_path / "key.json").write_text(json.dumps(account), "utf-8-sig")
    for written in (str(file), json.dumps(account)):
        monkeypatch.setenv("TURNKEEPER_FCM_SERVICE_ACCOUNT", written)
        assert push._fcm_account() == account


@pytest.mark.parametrize(
    ("name", "read", "value"),
    [
        ("TURNKEEPER_VAPID_KEY", push._vapid_secret, "hunter2"),
        ("TURNKEEPER_VAPID_KEY", push._vapid_secret, "A" * 43),
        ("TURNKEEPER_VAPID_CONTACT", push._vapid_contact, "http://hunter2.example"),
        ("TURNKEEPER_FCM_SERVICE_ACCOUNT", push._fcm_account, '{"private_key": "hunter2"}'),
    ],
)
def test_a_bad_setting_is_refused_by_name_and_not_quoted(monkeypatch, name, read, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(SystemExit, match=f"^{name} ") as refusal:
        read()
    assert value not in str(refusal.value)
