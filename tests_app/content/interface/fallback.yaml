# The 404 page and the stubs at dropped addresses. They are always in English, so no translator gets these.
not_found_title: There is no page at this address
not_found_text: The address may be mistyped, or the page may not exist in that language yet.
stub_title: This page is not available now
stub_translation: Its translation no longer matches the English text, so it is not shown. The English page is current.
stub_open_english: Open the page in English
stub_withdrawn: The test that stood here has been withdrawn or moved.
