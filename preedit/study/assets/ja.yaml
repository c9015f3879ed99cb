# Model-written.
version: 1
language: ja
heading: どちらの訳が良いですか？
guidelines_title: 評価の指針
guidelines: 原文と二つの訳を読み、原文の意味をより正確かつ自然に伝えている方を選んでください。訳の順序はランダムで、異なる部分には色が付いています。
source: 原文
first_title: 訳1
second_title: 訳2
first: 訳1の方が良い
equal: 同程度
second: 訳2の方が良い
skip: 判断できない
comment: コメント（任意）
adequacy: 正確さ（1 伝わらない〜5 すべて伝わる）
fluency: 流暢さ（1 読めない〜5 自然）
scores_missing: 先に5段階評価を入力してください。
back: 戻る
forward: 次へ
progress: "{total}件中{done}件 回答済み"
unsaved: この回答はまだ保存されていません。再試行中ですので、ページを開いたままお待ちください。
answered_elsewhere: 先ほどの項目は別の画面で回答済みでしたので、最初の回答を残しました。
finished: これで終了です。ご協力ありがとうございました。回答は保存されていますので、ページを閉じてかまいません。
completion_code: 完了コード
sheet_help: 「answer」の列に次のいずれかを入力してください
