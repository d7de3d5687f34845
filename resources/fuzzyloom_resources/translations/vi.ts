<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi" sourcelanguage="en">
  <context>
    <name>Fuzzyloom</name>
    <message>
      <source> to </source>
      <extracomment>docks/rules/cells.py</extracomment>
      <translation> đến </translation>
    </message>
    <message>
      <source>% wrong</source>
      <extracomment>views/candidates.py</extracomment>
      <translation>% sai</translation>
    </message>
    <message>
      <source>&amp;About Fuzzyloom</source>
      <extracomment>actions.py</extracomment>
      <translation>&amp;Giới thiệu Fuzzyloom</translation>
    </message>
    <message>
      <source>&amp;Close Project</source>
      <extracomment>actions.py</extracomment>
      <translation>Đó&amp;ng dự án</translation>
    </message>
    <message>
      <source>&amp;Cross-validate</source>
      <extracomment>actions.py</extracomment>
      <translation>Kiểm &amp;chứng chéo</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <extracomment>actions.py</extracomment>
      <translation>&amp;Sửa</translation>
    </message>
    <message>
      <source>&amp;Export…</source>
      <extracomment>actions.py</extracomment>
      <translation>&amp;Xuất…</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <extracomment>actions.py</extracomment>
      <translation>&amp;Tệp</translation>
    </message>
    <message>
      <source>&amp;Fine-tune</source>
      <extracomment>actions.py</extracomment>
      <translation>&amp;Tinh chỉnh</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <extracomment>actions.py</extracomment>
      <translation>Trợ &amp;giúp</translation>
    </message>
    <message>
      <source>&amp;How the Table Is Read…</source>
      <extracomment>actions.py</extracomment>
      <translation>&amp;Cách đọc bảng…</translation>
    </message>
    <message>
      <source>&amp;Include the Data When Saving</source>
      <extracomment>actions.py</extracomment>
      <translation>Kèm &amp;dữ liệu khi lưu</translation>
    </message>
    <message>
      <source>&amp;Keep This Model…</source>
      <extracomment>actions.py</extracomment>
      <translation>&amp;Giữ mô hình này…</translation>
    </message>
    <message>
      <source>&amp;Language</source>
      <extracomment>language.py</extracomment>
      <translation>&amp;Ngôn ngữ (Language)</translation>
    </message>
    <message>
      <source>&amp;Learn</source>
      <extracomment>actions.py</extracomment>
      <translation>&amp;Học</translation>
    </message>
    <message>
      <source>&amp;Manual</source>
      <extracomment>actions.py</extracomment>
      <translation>&amp;Hướng dẫn (tiếng Anh)</translation>
    </message>
    <message>
      <source>&amp;Model</source>
      <extracomment>actions.py</extracomment>
      <translation>&amp;Mô hình</translation>
    </message>
    <message>
      <source>&amp;New Design</source>
      <extracomment>actions.py</extracomment>
      <translation>Thiết &amp;kế mới</translation>
    </message>
    <message>
      <source>&amp;Next Tab</source>
      <extracomment>keyboard.py</extracomment>
      <translation>Thẻ &amp;sau</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <extracomment>actions.py</extracomment>
      <translation>&amp;Mở…</translation>
    </message>
    <message>
      <source>&amp;Predict…</source>
      <extracomment>actions.py</extracomment>
      <translation>Dự đ&amp;oán…</translation>
    </message>
    <message>
      <source>&amp;Previous Tab</source>
      <extracomment>keyboard.py</extracomment>
      <translation>Thẻ &amp;trước</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <extracomment>actions.py</extracomment>
      <translation>&amp;Thoát</translation>
    </message>
    <message>
      <source>&amp;Reset Layout</source>
      <extracomment>docking.py</extracomment>
      <translation>Đặt lại &amp;bố cục</translation>
    </message>
    <message>
      <source>&amp;Save</source>
      <extracomment>actions.py</extracomment>
      <translation>&amp;Lưu</translation>
    </message>
    <message>
      <source>&amp;Stop</source>
      <extracomment>actions.py</extracomment>
      <translation>&amp;Dừng</translation>
    </message>
    <message>
      <source>&amp;Test the Edited Rules</source>
      <extracomment>actions.py</extracomment>
      <translation>&amp;Kiểm thử luật đã sửa</translation>
    </message>
    <message>
      <source>&amp;Theme</source>
      <extracomment>actions.py</extracomment>
      <translation>&amp;Giao diện</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <extracomment>actions.py</extracomment>
      <translation>&amp;Xem</translation>
    </message>
    <message>
      <source>({count} words, room for {room})</source>
      <extracomment>docks/checks.py</extracomment>
      <translation>({count} từ, sức chứa {room})</translation>
    </message>
    <message>
      <source>03/04 means</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>03/04 là</translation>
    </message>
    <message>
      <source>1 rule</source>
      <extracomment>text.py</extracomment>
      <translation>1 luật</translation>
    </message>
    <message>
      <source>1,000</source>
      <extracomment>messages.py</extracomment>
      <translation>1 000</translation>
    </message>
    <message>
      <source>3 April</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>3 tháng 4</translation>
    </message>
    <message>
      <source>4 March</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>4 tháng 3</translation>
    </message>
    <message>
      <source>90% band</source>
      <extracomment>plots/fit.py</extracomment>
      <translation>Dải 90%</translation>
    </message>
    <message>
      <source>A Sugeno model cannot use “{name}”, so it takes a weighted average.</source>
      <extracomment>formats/model_files/fis_reading.py</extracomment>
      <translation>Mô hình Sugeno không dùng được “{name}”, nên nó dùng trung bình có trọng số.</translation>
    </message>
    <message>
      <source>A Value or Formula</source>
      <extracomment>docks/rules/grid.py</extracomment>
      <translation>Giá trị hoặc công thức</translation>
    </message>
    <message>
      <source>A Value or Formula…</source>
      <extracomment>docks/rules/grid.py</extracomment>
      <translation>Giá trị hoặc công thức…</translation>
    </message>
    <message>
      <source>A black box: {figure}.</source>
      <extracomment>analysis/verdict.py</extracomment>
      <translation>Hộp đen: {figure}.</translation>
    </message>
    <message>
      <source>A bound must be an ordinary number.</source>
      <extracomment>model/knowledge.py</extracomment>
      <translation>Cận phải là một số hữu hạn.</translation>
    </message>
    <message>
      <source>A class cannot rise or fall, but you can give examples of it.</source>
      <extracomment>docks/knowledge/dock.py</extracomment>
      <translation>Lớp không thể tăng hay giảm, nhưng bạn có thể cho ví dụ về nó.</translation>
    </message>
    <message>
      <source>A confidence must be between 0% and 100%.</source>
      <extracomment>formats/rule_text/clauses.py</extracomment>
      <translation>Độ chắc chắn phải từ 0% đến 100%.</translation>
    </message>
    <message>
      <source>A controller designed by hand, with 12 rules and no data.</source>
      <extracomment>views/welcome.py</extracomment>
      <translation>Bộ điều khiển tự thiết kế, có 12 luật và không cần dữ liệu.</translation>
    </message>
    <message>
      <source>A direction takes a list of column names, even for one column.</source>
      <extracomment>model/knowledge.py</extracomment>
      <translation>Chiều tăng giảm cần một danh sách tên cột, kể cả khi chỉ có một cột.</translation>
    </message>
    <message>
      <source>A fact names “{name}”, which is not among the inputs to learn from.</source>
      <extracomment>learning/knowledge/objections.py</extracomment>
      <translation>Một điều đã biết nhắc tới “{name}”, vốn không thuộc các đầu vào dùng để học.</translation>
    </message>
    <message>
      <source>A forecast learns from the past of the series alone, and cannot use what you know.</source>
      <extracomment>docks/knowledge/dock.py</extracomment>
      <translation>Dự báo chỉ học từ quá khứ của chuỗi, không dùng được điều bạn biết.</translation>
    </message>
    <message>
      <source>A forecast needs an output that is a number.</source>
      <extracomment>jobs/forecasting.py</extracomment>
      <translation>Dự báo cần đầu ra là số.</translation>
    </message>
    <message>
      <source>A forecast starts from the series' latest values. Choose File &gt; Use Another Table.</source>
      <extracomment>views/forecast/tab.py</extracomment>
      <translation>Dự báo bắt đầu từ các giá trị mới nhất của chuỗi. Hãy chọn Tệp &gt; Dùng bảng khác.</translation>
    </message>
    <message>
      <source>A forecast uses up to {count} other columns, of numbers only. Left out: {names}.</source>
      <extracomment>jobs/forecast_learning.py</extracomment>
      <translation>Dự báo dùng tối đa {count} cột khác, và chỉ dùng cột số. Bị bỏ ra: {names}.</translation>
    </message>
    <message>
      <source>A formula can have at most {limit} levels of brackets.</source>
      <extracomment>formats/rule_text/formulas.py</extracomment>
      <translation>Công thức chỉ được lồng tối đa {limit} lớp ngoặc.</translation>
    </message>
    <message>
      <source>A formula can multiply or divide an input only by a number.</source>
      <extracomment>formats/rule_text/formulas.py</extracomment>
      <translation>Công thức chỉ được nhân hoặc chia đầu vào với một số.</translation>
    </message>
    <message>
      <source>A formula can only hold ordinary numbers.</source>
      <extracomment>model/rules.py</extracomment>
      <translation>Công thức chỉ được chứa số hữu hạn.</translation>
    </message>
    <message>
      <source>A formula cannot divide by zero.</source>
      <extracomment>formats/rule_text/formulas.py</extracomment>
      <translation>Công thức không được chia cho không.</translation>
    </message>
    <message>
      <source>A list can hold at most {limit} numbers.</source>
      <extracomment>formats/model_files/draft.py</extracomment>
      <translation>Một danh sách chỉ chứa được tối đa {limit} số.</translation>
    </message>
    <message>
      <source>A lower set needs a height above 0 and at most 1, and lags from 0 to just under 1.</source>
      <extracomment>model/sets.py</extracomment>
      <translation>Tập dưới cần độ cao lớn hơn 0 và không quá 1, với độ lùi từ 0 đến dưới 1.</translation>
    </message>
    <message>
      <source>A model can have at most {limit} variables.</source>
      <extracomment>formats/model_files/draft.py</extracomment>
      <translation>Mô hình chỉ được có tối đa {limit} biến.</translation>
    </message>
    <message>
      <source>A model can hold at most {limit} rules.</source>
      <extracomment>model/system.py</extracomment>
      <translation>Mô hình chỉ chứa được tối đa {limit} luật.</translation>
    </message>
    <message>
      <source>A model cannot be both kinds of type-2 at once.</source>
      <extracomment>model/system.py</extracomment>
      <translation>Mô hình không thể cùng lúc thuộc cả hai kiểu loại hai.</translation>
    </message>
    <message>
      <source>A model holds at most {limit} rules, so only the heaviest are kept.</source>
      <extracomment>learning/fcm_ga/learner.py</extracomment>
      <translation>Mô hình chỉ chứa được {limit} luật, nên chỉ giữ các luật có trọng số lớn nhất.</translation>
    </message>
    <message>
      <source>A model needs at least one input and one output.</source>
      <extracomment>formats/model_files/building.py</extracomment>
      <translation>Mô hình cần ít nhất một đầu vào và một đầu ra.</translation>
    </message>
    <message>
      <source>A model of {rules} gives {outputs} from {inputs}.</source>
      <extracomment>report/content.py</extracomment>
      <translation>Mô hình gồm {rules}, tính {outputs} từ {inputs}.</translation>
    </message>
    <message>
      <source>A name for it:</source>
      <extracomment>actions.py</extracomment>
      <translation>Đặt tên cho mô hình:</translation>
    </message>
    <message>
      <source>A name was missing, and is now “{name}”.</source>
      <extracomment>formats/model_files/draft.py</extracomment>
      <translation>Một tên bị thiếu, nay là “{name}”.</translation>
    </message>
    <message>
      <source>A number in this formula is too large.</source>
      <extracomment>formats/rule_text/formulas.py</extracomment>
      <translation>Một số trong công thức này quá lớn.</translation>
    </message>
    <message>
      <source>A rule can have at most {limit} characters.</source>
      <extracomment>formats/rule_text/reading.py</extracomment>
      <translation>Một luật chỉ được có tối đa {limit} ký tự.</translation>
    </message>
    <message>
      <source>A rule can have only one condition on each input.</source>
      <extracomment>model/rules.py</extracomment>
      <translation>Mỗi luật chỉ được có một điều kiện cho mỗi đầu vào.</translation>
    </message>
    <message>
      <source>A rule joins its inputs with AND or with OR, not both. Split it into two rules.</source>
      <extracomment>formats/rule_text/reading.py</extracomment>
      <translation>Một luật chỉ nối các đầu vào bằng VÀ hay bằng HOẶC, không dùng cả hai. Hãy tách thành hai luật.</translation>
    </message>
    <message>
      <source>A rule needs a conclusion, and at most one for each output.</source>
      <extracomment>model/rules.py</extracomment>
      <translation>Luật cần có kết luận, và tối đa một kết luận cho mỗi đầu ra.</translation>
    </message>
    <message>
      <source>A rule uses a variable, word or formula that the model lacks.</source>
      <extracomment>model/system.py</extracomment>
      <translation>Một luật dùng biến, từ hoặc công thức mà mô hình không có.</translation>
    </message>
    <message>
      <source>A rule's weight must be between 0 and 1.</source>
      <extracomment>formats/rule_text/clauses.py</extracomment>
      <translation>Trọng số của luật phải từ 0 đến 1.</translation>
    </message>
    <message>
      <source>A straight line does better than these rules.</source>
      <extracomment>analysis/verdict.py</extracomment>
      <translation>Một đường thẳng còn tốt hơn các luật này.</translation>
    </message>
    <message>
      <source>A straight line: {figure}.</source>
      <extracomment>analysis/verdict.py</extracomment>
      <translation>Đường thẳng: {figure}.</translation>
    </message>
    <message>
      <source>A truth can have from 0 to {most} hedges.</source>
      <extracomment>model/algebra.py</extracomment>
      <translation>Một giá trị chân lý có thể có từ 0 đến {most} gia tử.</translation>
    </message>
    <message>
      <source>A value, or 20 + 0.5 * an input's name</source>
      <extracomment>docks/rules/dialog.py</extracomment>
      <translation>Một giá trị, hoặc 20 + 0.5 * tên đầu vào</translation>
    </message>
    <message>
      <source>A variable needs a name.</source>
      <extracomment>model/variables.py</extracomment>
      <translation>Biến cần có tên.</translation>
    </message>
    <message>
      <source>A word needs a name.</source>
      <extracomment>model/sets.py</extracomment>
      <translation>Từ cần có tên.</translation>
    </message>
    <message>
      <source>A workbook holds at most {limit} rules, and this model has {count}. Simplify it first.</source>
      <extracomment>formats/workbook/row.py</extracomment>
      <translation>Sổ tính chỉ chứa được {limit} luật, còn mô hình này có {count}. Hãy rút gọn trước.</translation>
    </message>
    <message>
      <source>ALWAYS</source>
      <extracomment>formats/rule_text/keywords.py</extracomment>
      <translation>LUÔN</translation>
    </message>
    <message>
      <source>AND</source>
      <extracomment>docks/rules/listing.py</extracomment>
      <translation>VÀ</translation>
    </message>
    <message>
      <source>AND / OR</source>
      <extracomment>docks/rules/listing.py</extracomment>
      <translation>VÀ / HOẶC</translation>
    </message>
    <message>
      <source>AND is</source>
      <extracomment>docks/logic.py</extracomment>
      <translation>VÀ là</translation>
    </message>
    <message>
      <source>AND or OR</source>
      <extracomment>formats/rule_text/rows.py</extracomment>
      <translation>VÀ hay HOẶC</translation>
    </message>
    <message>
      <source>AND, OR or THEN</source>
      <extracomment>formats/rule_text/reading.py</extracomment>
      <translation>VÀ, HOẶC hay THÌ</translation>
    </message>
    <message>
      <source>About</source>
      <extracomment>dialogs/about.py</extracomment>
      <translation>Giới thiệu</translation>
    </message>
    <message>
      <source>About Fuzzyloom</source>
      <extracomment>dialogs/about.py</extracomment>
      <translation>Giới thiệu Fuzzyloom</translation>
    </message>
    <message>
      <source>About {share:.0%} of real values lie from {low} to {high}</source>
      <extracomment>views/try_it/tab.py</extracomment>
      <translation>Khoảng {share:.0%} giá trị thực tế nằm từ {low} đến {high}</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <extracomment>workspace.py</extracomment>
      <translation>Độ chính xác</translation>
    </message>
    <message>
      <source>Across</source>
      <extracomment>docks/rules/grid.py</extracomment>
      <translation>Ngang</translation>
    </message>
    <message>
      <source>Actual</source>
      <extracomment>views/accuracy.py</extracomment>
      <translation>Thực tế</translation>
    </message>
    <message>
      <source>Actual class, against the predicted</source>
      <extracomment>report/content.py</extracomment>
      <translation>Lớp thực tế so với dự đoán</translation>
    </message>
    <message>
      <source>Actual classes against predicted ones</source>
      <extracomment>views/confusion.py</extracomment>
      <translation>Lớp thực tế so với lớp dự đoán</translation>
    </message>
    <message>
      <source>Actual {name}</source>
      <extracomment>plots/fit.py</extracomment>
      <translation>{name} thực tế</translation>
    </message>
    <message>
      <source>Actual − predicted</source>
      <extracomment>views/errors.py</extracomment>
      <translation>Thực tế − dự đoán</translation>
    </message>
    <message>
      <source>Add Input</source>
      <extracomment>views/memberships/tab.py</extracomment>
      <translation>Thêm đầu vào</translation>
    </message>
    <message>
      <source>Add Output</source>
      <extracomment>views/memberships/tab.py</extracomment>
      <translation>Thêm đầu ra</translation>
    </message>
    <message>
      <source>Add Rule</source>
      <extracomment>docks/rules/commands.py</extracomment>
      <translation>Thêm luật</translation>
    </message>
    <message>
      <source>Add Rule…</source>
      <extracomment>docks/rules/commands.py</extracomment>
      <translation>Thêm luật…</translation>
    </message>
    <message>
      <source>Add Variable</source>
      <extracomment>views/memberships/tab.py</extracomment>
      <translation>Thêm biến</translation>
    </message>
    <message>
      <source>Add Word</source>
      <extracomment>views/memberships/tab.py</extracomment>
      <translation>Thêm từ</translation>
    </message>
    <message>
      <source>Add a Fact</source>
      <extracomment>docks/knowledge/dock.py</extracomment>
      <translation>Thêm điều đã biết</translation>
    </message>
    <message>
      <source>Add a rule</source>
      <extracomment>analysis/checks/gap_fixes.py</extracomment>
      <translation>Thêm một luật</translation>
    </message>
    <message>
      <source>Add some rules to see how the answer changes with the inputs.</source>
      <extracomment>views/surface.py</extracomment>
      <translation>Hãy thêm luật để xem kết quả thay đổi theo đầu vào ra sao.</translation>
    </message>
    <message>
      <source>Add some rules, and then try inputs on them here.</source>
      <extracomment>views/try_it/tab.py</extracomment>
      <translation>Hãy thêm luật, rồi thử các đầu vào ở đây.</translation>
    </message>
    <message>
      <source>Added rule {number}: {rule}</source>
      <extracomment>docks/checks.py</extracomment>
      <translation>Đã thêm luật {number}: {rule}</translation>
    </message>
    <message>
      <source>Afternoon</source>
      <extracomment>series/wording.py</extracomment>
      <translation>Chiều</translation>
    </message>
    <message>
      <source>Ahead</source>
      <extracomment>views/forecast/tab.py</extracomment>
      <translation>Bước tới</translation>
    </message>
    <message>
      <source>All</source>
      <extracomment>views/forecast/tab.py</extracomment>
      <translation>Tất cả</translation>
    </message>
    <message>
      <source>All files</source>
      <extracomment>dialogs/asking.py</extracomment>
      <translation>Mọi tệp</translation>
    </message>
    <message>
      <source>All variables (shared)</source>
      <extracomment>docks/kind.py</extracomment>
      <translation>Mọi biến (chung)</translation>
    </message>
    <message>
      <source>Always guessing the average does about as well, or better: {error}.</source>
      <extracomment>series/telling.py</extracomment>
      <translation>Luôn đoán số trung bình cũng tốt ngang hoặc hơn: {error}.</translation>
    </message>
    <message>
      <source>Always guessing the average: {figure}.</source>
      <extracomment>analysis/verdict.py</extracomment>
      <translation>Luôn đoán số trung bình: {figure}.</translation>
    </message>
    <message>
      <source>Always guessing the commonest: {figure}.</source>
      <extracomment>analysis/verdict.py</extracomment>
      <translation>Luôn đoán lớp phổ biến nhất: {figure}.</translation>
    </message>
    <message>
      <source>Answer by</source>
      <extracomment>docks/logic.py</extracomment>
      <translation>Giải mờ bằng</translation>
    </message>
    <message>
      <source>Answer for {name}</source>
      <extracomment>report/method.py</extracomment>
      <translation>Kết quả cho {name}</translation>
    </message>
    <message>
      <source>Answer of “{name}”</source>
      <extracomment>views/models.py</extracomment>
      <translation>Kết quả của “{name}”</translation>
    </message>
    <message>
      <source>Any value</source>
      <extracomment>docks/rules/menus.py</extracomment>
      <translation>Giá trị bất kỳ</translation>
    </message>
    <message>
      <source>Arabic</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Tiếng Ả Rập</translation>
    </message>
    <message>
      <source>As edited:</source>
      <extracomment>jobs/summary.py</extracomment>
      <translation>Sau khi sửa:</translation>
    </message>
    <message>
      <source>As it is read: {rows:,} rows and {columns:,} columns.</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Sau khi đọc: {rows:,} dòng và {columns:,} cột.</translation>
    </message>
    <message>
      <source>Ask Next Time</source>
      <extracomment>recovery.py</extracomment>
      <translation>Hỏi lại lần sau</translation>
    </message>
    <message>
      <source>At least {word}</source>
      <extracomment>docks/rules/menus.py</extracomment>
      <translation>Tối thiểu {word}</translation>
    </message>
    <message>
      <source>At most {word}</source>
      <extracomment>docks/rules/menus.py</extracomment>
      <translation>Tối đa {word}</translation>
    </message>
    <message>
      <source>Automatic</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Tự động</translation>
    </message>
    <message>
      <source>Automatic takes the latest rows of a table with dates, and otherwise rows at random. Choose Last if the rows are in order of time but have no dates.</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Tự động lấy các dòng mới nhất nếu bảng có ngày tháng, nếu không thì lấy ngẫu nhiên. Chọn Cuối bảng nếu các dòng theo thứ tự thời gian nhưng không có ngày tháng.</translation>
    </message>
    <message>
      <source>Automatic: {found}</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Tự động: {found}</translation>
    </message>
    <message>
      <source>Autosave is not working, so save often.</source>
      <extracomment>recovery.py</extracomment>
      <translation>Tính năng tự lưu không hoạt động, nên hãy lưu thường xuyên.</translation>
    </message>
    <message>
      <source>Autumn</source>
      <extracomment>series/wording.py</extracomment>
      <translation>Thu</translation>
    </message>
    <message>
      <source>Awkward rows</source>
      <extracomment>docks/logic.py</extracomment>
      <translation>Dòng bất thường</translation>
    </message>
    <message>
      <source>Back-test</source>
      <extracomment>views/forecast/plots.py</extracomment>
      <translation>Thử quá khứ</translation>
    </message>
    <message>
      <source>Back-test figures</source>
      <extracomment>views/forecast/tab.py</extracomment>
      <translation>Số liệu thử quá khứ</translation>
    </message>
    <message>
      <source>Baltic</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Vùng Baltic</translation>
    </message>
    <message>
      <source>Bar</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Gạch đứng</translation>
    </message>
    <message>
      <source>Because of rule {rule}: {reason}.</source>
      <extracomment>analysis/reasons.py</extracomment>
      <translation>Do luật {rule}: {reason}.</translation>
    </message>
    <message>
      <source>Before the refit:</source>
      <extracomment>jobs/summary.py</extracomment>
      <translation>Trước khi học lại:</translation>
    </message>
    <message>
      <source>Before you export:</source>
      <extracomment>dialogs/export.py</extracomment>
      <translation>Lưu ý trước khi xuất:</translation>
    </message>
    <message>
      <source>Before your edits:</source>
      <extracomment>jobs/forecasting.py</extracomment>
      <translation>Trước khi sửa:</translation>
    </message>
    <message>
      <source>Bell</source>
      <extracomment>model/sets.py</extracomment>
      <translation>Hình chuông</translation>
    </message>
    <message>
      <source>Below zero, “{name}” can differ a lot without that choice: MATLAB compares maxima by their distance from zero.</source>
      <extracomment>formats/model_files/fis_reading.py</extracomment>
      <translation>Ở phần âm, “{name}” có thể khác nhiều nếu không chọn mục đó: MATLAB so sánh các cực đại theo khoảng cách tới số không.</translation>
    </message>
    <message>
      <source>Beside each rule are the training rows that it covers, and the error on them.</source>
      <extracomment>report/content.py</extracomment>
      <translation>Bên cạnh mỗi luật là số dòng huấn luyện mà nó phủ và sai số trên các dòng đó.</translation>
    </message>
    <message>
      <source>Best candidate</source>
      <extracomment>views/convergence.py</extracomment>
      <translation>Cá thể tốt nhất</translation>
    </message>
    <message>
      <source>Best so far</source>
      <extracomment>views/convergence.py</extracomment>
      <translation>Tốt nhất đến nay</translation>
    </message>
    <message>
      <source>Bisector</source>
      <extracomment>model/variables.py</extracomment>
      <translation>Chia đôi diện tích</translation>
    </message>
    <message>
      <source>Blank cells</source>
      <extracomment>report/content.py</extracomment>
      <translation>Ô trống</translation>
    </message>
    <message>
      <source>Blank cells count as their column's typical value ({fills}).</source>
      <extracomment>data/dataset.py</extracomment>
      <translation>Ô trống được tính là giá trị điển hình của cột ({fills}).</translation>
    </message>
    <message>
      <source>Blank cells will count as their column's typical value: {names}.</source>
      <extracomment>views/table.py</extracomment>
      <translation>Ô trống sẽ được tính là giá trị điển hình của cột: {names}.</translation>
    </message>
    <message>
      <source>Blank inputs get no stand-in values, and no row is flagged.</source>
      <extracomment>formats/model_files/flattening.py</extracomment>
      <translation>Đầu vào trống không có giá trị thay thế, và không dòng nào được đánh dấu.</translation>
    </message>
    <message>
      <source>Both</source>
      <extracomment>series/settings.py</extracomment>
      <translation>Cả hai</translation>
    </message>
    <message>
      <source>Bound</source>
      <extracomment>docks/knowledge/facts.py</extracomment>
      <translation>Cận</translation>
    </message>
    <message>
      <source>Bounded sum</source>
      <extracomment>model/system.py</extracomment>
      <translation>Tổng bị chặn</translation>
    </message>
    <message>
      <source>Brackets can go at most {limit} deep.</source>
      <extracomment>formats/model_files/draft.py</extracomment>
      <translation>Dấu ngoặc chỉ được lồng tối đa {limit} lớp.</translation>
    </message>
    <message>
      <source>C code</source>
      <extracomment>formats/exports.py</extracomment>
      <translation>Mã C</translation>
    </message>
    <message>
      <source>CSV file</source>
      <extracomment>commands.py</extracomment>
      <translation>Tệp CSV</translation>
    </message>
    <message>
      <source>Cancel</source>
      <extracomment>dialogs/asking.py</extracomment>
      <translation>Hủy</translation>
    </message>
    <message>
      <source>Candidates in each generation. More search wider, and slower.</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Số cá thể mỗi thế hệ. Càng nhiều thì tìm càng rộng, nhưng chậm hơn.</translation>
    </message>
    <message>
      <source>Car fuel economy</source>
      <extracomment>__init__.py</extracomment>
      <translation>Mức tốn xăng ô tô</translation>
    </message>
    <message>
      <source>Cases whose answer you are sure of</source>
      <extracomment>docks/knowledge/dock.py</extracomment>
      <translation>Các trường hợp bạn biết chắc kết quả</translation>
    </message>
    <message>
      <source>Categories</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Hạng mục</translation>
    </message>
    <message>
      <source>Categories go in and come out as numbers, not as labels. The file lists them.</source>
      <extracomment>formats/code/structured_text.py</extracomment>
      <translation>Hạng mục vào và ra dưới dạng số, không phải tên. Tệp có liệt kê chúng.</translation>
    </message>
    <message>
      <source>Category</source>
      <extracomment>data/options.py</extracomment>
      <translation>Hạng mục</translation>
    </message>
    <message>
      <source>Central European</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Trung Âu</translation>
    </message>
    <message>
      <source>Centre</source>
      <extracomment>model/sets.py</extracomment>
      <translation>Tâm</translation>
    </message>
    <message>
      <source>Centre of sets</source>
      <extracomment>model/system.py</extracomment>
      <translation>Tâm các tập</translation>
    </message>
    <message>
      <source>Centre {word} on {end}, and extend the range to {limit}</source>
      <extracomment>analysis/checks/reach.py</extracomment>
      <translation>Đặt tâm của {word} tại {end} và mở rộng miền tới {limit}</translation>
    </message>
    <message>
      <source>Centroid</source>
      <extracomment>model/system.py</extracomment>
      <translation>Trọng tâm</translation>
    </message>
    <message>
      <source>Centroid weighs the joined shape of the fired words. Centre of sets weighs each by itself.</source>
      <extracomment>docks/kind.py</extracomment>
      <translation>Trọng tâm xét hình gộp của các từ được kích hoạt. Tâm các tập xét riêng từng từ.</translation>
    </message>
    <message>
      <source>Change Kind of Model</source>
      <extracomment>docks/kind.py</extracomment>
      <translation>Đổi loại mô hình</translation>
    </message>
    <message>
      <source>Change Logic</source>
      <extracomment>docks/kind.py</extracomment>
      <translation>Đổi cách suy diễn</translation>
    </message>
    <message>
      <source>Change Lower Set</source>
      <extracomment>views/memberships/form.py</extracomment>
      <translation>Đổi tập dưới</translation>
    </message>
    <message>
      <source>Change Measures</source>
      <extracomment>docks/kind.py</extracomment>
      <translation>Đổi độ đo</translation>
    </message>
    <message>
      <source>Change Range</source>
      <extracomment>views/memberships/form.py</extracomment>
      <translation>Đổi miền giá trị</translation>
    </message>
    <message>
      <source>Change Rule</source>
      <extracomment>docks/rules/table.py</extracomment>
      <translation>Đổi luật</translation>
    </message>
    <message>
      <source>Change Shape</source>
      <extracomment>views/memberships/form.py</extracomment>
      <translation>Đổi hình dạng</translation>
    </message>
    <message>
      <source>Change Unit</source>
      <extracomment>views/memberships/form.py</extracomment>
      <translation>Đổi đơn vị</translation>
    </message>
    <message>
      <source>Changes are growth, in percent (differences of logarithms).</source>
      <extracomment>series/telling.py</extracomment>
      <translation>Thay đổi được tính là tăng trưởng, theo phần trăm (sai phân của lôgarit).</translation>
    </message>
    <message>
      <source>Changes take effect as you type. Ctrl+Space lists what can come next.</source>
      <extracomment>docks/rules/editor.py</extracomment>
      <translation>Thay đổi có hiệu lực ngay khi gõ. Nhấn Ctrl+Space để xem gợi ý.</translation>
    </message>
    <message>
      <source>Checked along {lines} lines, but not guaranteed: {output} falls with {name}.</source>
      <extracomment>analysis/checks/facts.py</extracomment>
      <translation>Đã rà soát trên {lines} đường, nhưng không bảo đảm: {output} giảm theo {name}.</translation>
    </message>
    <message>
      <source>Checked along {lines} lines, but not guaranteed: {output} rises with {name}.</source>
      <extracomment>analysis/checks/facts.py</extracomment>
      <translation>Đã rà soát trên {lines} đường, nhưng không bảo đảm: {output} tăng theo {name}.</translation>
    </message>
    <message>
      <source>Checking the rules</source>
      <extracomment>analysis/checks/report.py</extracomment>
      <translation>Đang rà soát các luật</translation>
    </message>
    <message>
      <source>Checking the rules on rows set aside</source>
      <extracomment>learning/validation.py</extracomment>
      <translation>Đang kiểm chứng các luật</translation>
    </message>
    <message>
      <source>Checking…</source>
      <extracomment>dialogs/export.py</extracomment>
      <translation>Đang rà soát…</translation>
    </message>
    <message>
      <source>Checks</source>
      <extracomment>main_window.py</extracomment>
      <translation>Rà soát</translation>
    </message>
    <message>
      <source>Checks ({count})</source>
      <extracomment>main_window.py</extracomment>
      <translation>Rà soát ({count})</translation>
    </message>
    <message>
      <source>Choose How to Read It…</source>
      <extracomment>table_reader.py</extracomment>
      <translation>Chọn cách đọc…</translation>
    </message>
    <message>
      <source>Choose Model &gt; Keep This Model to compare it with later ones.</source>
      <extracomment>views/models.py</extracomment>
      <translation>Chọn Mô hình &gt; Giữ mô hình này để so sánh nó với các mô hình sau.</translation>
    </message>
    <message>
      <source>Choose a column to predict, and then say here what you know about it.</source>
      <extracomment>docks/knowledge/dock.py</extracomment>
      <translation>Hãy chọn cột cần dự đoán, rồi ghi ở đây điều bạn biết về nó.</translation>
    </message>
    <message>
      <source>Choose the Rows to Predict</source>
      <extracomment>commands.py</extracomment>
      <translation>Chọn các dòng cần dự đoán</translation>
    </message>
    <message>
      <source>Choosing the lags and the season</source>
      <extracomment>series/choosing.py</extracomment>
      <translation>Đang chọn độ trễ và mùa</translation>
    </message>
    <message>
      <source>Chosen</source>
      <extracomment>views/svm_steps.py</extracomment>
      <translation>Đã chọn</translation>
    </message>
    <message>
      <source>Click a cell, or drag over several, and choose the answer. Typing 1, 2, 3… picks a word.</source>
      <extracomment>docks/rules/grid.py</extracomment>
      <translation>Nhấp một ô hoặc kéo qua nhiều ô, rồi chọn kết quả. Gõ 1, 2, 3… để chọn từ.</translation>
    </message>
    <message>
      <source>Click a point to set Try it there.</source>
      <extracomment>views/surface.py</extracomment>
      <translation>Nhấp một điểm để đưa nó vào thẻ Thử.</translation>
    </message>
    <message>
      <source>Click a point to take that model.</source>
      <extracomment>views/candidates.py</extracomment>
      <translation>Nhấp một điểm để lấy mô hình đó.</translation>
    </message>
    <message>
      <source>Close</source>
      <extracomment>widgets/banner.py</extracomment>
      <translation>Đóng</translation>
    </message>
    <message>
      <source>Clustering each variable</source>
      <extracomment>learning/fcm_ga/learner.py</extracomment>
      <translation>Đang phân cụm từng biến</translation>
    </message>
    <message>
      <source>Clusters</source>
      <extracomment>docks/fcm.py</extracomment>
      <translation>Số cụm</translation>
    </message>
    <message>
      <source>Clusters and fuzziness of each variable</source>
      <extracomment>docks/fcm.py</extracomment>
      <translation>Số cụm và độ mờ của từng biến</translation>
    </message>
    <message>
      <source>Clusters and fuzziness of {name}</source>
      <extracomment>report/method.py</extracomment>
      <translation>Số cụm và độ mờ của {name}</translation>
    </message>
    <message>
      <source>Cold</source>
      <extracomment>model/designs.py</extracomment>
      <translation>Lạnh</translation>
    </message>
    <message>
      <source>Column</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Cột</translation>
    </message>
    <message>
      <source>Column names</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Tên cột</translation>
    </message>
    <message>
      <source>Column to predict</source>
      <extracomment>docks/data.py</extracomment>
      <translation>Cột cần dự đoán</translation>
    </message>
    <message>
      <source>Column {position} has no name of its own, so it is called “{name}”.</source>
      <extracomment>data/reading.py</extracomment>
      <translation>Cột {position} không có tên riêng, nên được gọi là “{name}”.</translation>
    </message>
    <message>
      <source>Columns that are known ahead</source>
      <extracomment>docks/forecast.py</extracomment>
      <translation>Các cột biết trước</translation>
    </message>
    <message>
      <source>Columns to use as inputs</source>
      <extracomment>docks/data.py</extracomment>
      <translation>Các cột dùng làm đầu vào</translation>
    </message>
    <message>
      <source>Comma</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Dấu phẩy</translation>
    </message>
    <message>
      <source>Comma: 1,5</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Dấu phẩy: 1,5</translation>
    </message>
    <message>
      <source>Commas in numbers were read as decimal points.</source>
      <extracomment>formats/model_files/draft.py</extracomment>
      <translation>Dấu phẩy trong số được đọc là dấu thập phân.</translation>
    </message>
    <message>
      <source>Compact formulas</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Công thức gọn</translation>
    </message>
    <message>
      <source>Compare</source>
      <extracomment>views/models.py</extracomment>
      <translation>So sánh</translation>
    </message>
    <message>
      <source>Comparing the facts with the rows</source>
      <extracomment>learning/knowledge/costs.py</extracomment>
      <translation>Đang so điều đã biết với các dòng</translation>
    </message>
    <message>
      <source>Comparing with a black box</source>
      <extracomment>analysis/yardsticks.py</extracomment>
      <translation>Đang so sánh với hộp đen</translation>
    </message>
    <message>
      <source>Conclusions</source>
      <extracomment>learning/svm/settings.py</extracomment>
      <translation>Kết luận</translation>
    </message>
    <message>
      <source>Concrete strength</source>
      <extracomment>__init__.py</extracomment>
      <translation>Cường độ bê tông</translation>
    </message>
    <message>
      <source>Conditions a rule</source>
      <extracomment>docks/checks.py</extracomment>
      <translation>Điều kiện mỗi luật</translation>
    </message>
    <message>
      <source>Conditions dropped: {count}</source>
      <extracomment>analysis/simplify/search.py</extracomment>
      <translation>Số điều kiện đã bỏ: {count}</translation>
    </message>
    <message>
      <source>Confidence…</source>
      <extracomment>docks/rules/table.py</extracomment>
      <translation>Độ chắc chắn…</translation>
    </message>
    <message>
      <source>Constant</source>
      <extracomment>docks/data.py</extracomment>
      <translation>Không đổi</translation>
    </message>
    <message>
      <source>Convergence</source>
      <extracomment>views/convergence.py</extracomment>
      <translation>Hội tụ</translation>
    </message>
    <message>
      <source>Copy</source>
      <extracomment>docks/rules/commands.py</extracomment>
      <translation>Sao chép</translation>
    </message>
    <message>
      <source>Copy Image</source>
      <extracomment>plots/plot.py</extracomment>
      <translation>Sao chép hình</translation>
    </message>
    <message>
      <source>Copy some rules first: a row for each, or a grid of answers.</source>
      <extracomment>docks/rules/commands.py</extracomment>
      <translation>Hãy sao chép luật trước: mỗi luật một dòng, hoặc một lưới kết quả.</translation>
    </message>
    <message>
      <source>Cost (C)</source>
      <extracomment>learning/svm/settings.py</extracomment>
      <translation>Mức phạt (C)</translation>
    </message>
    <message>
      <source>Coverage is estimated from {count} sampled inputs.</source>
      <extracomment>analysis/checks/gaps.py</extracomment>
      <translation>Độ phủ được ước tính từ {count} mẫu đầu vào.</translation>
    </message>
    <message>
      <source>Cross-validated on all {rows} rows: off by {figure} ({best} to {worst} in {count} parts).</source>
      <extracomment>jobs/summary.py</extracomment>
      <translation>Kiểm chứng chéo trên cả {rows} dòng: lệch {figure} (từ {best} đến {worst} trong {count} phần).</translation>
    </message>
    <message>
      <source>Cross-validated on all {rows} rows: right on {figure} ({worst} to {best} in {count} parts).</source>
      <extracomment>jobs/summary.py</extracomment>
      <translation>Kiểm chứng chéo trên cả {rows} dòng: đúng {figure} (từ {worst} đến {best} trong {count} phần).</translation>
    </message>
    <message>
      <source>Cross-validating: part {part} of {count}</source>
      <extracomment>jobs/retesting.py</extracomment>
      <translation>Đang kiểm chứng chéo: phần {part} trong {count}</translation>
    </message>
    <message>
      <source>Crossover</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Lai ghép</translation>
    </message>
    <message>
      <source>Current model</source>
      <extracomment>views/models.py</extracomment>
      <translation>Mô hình hiện tại</translation>
    </message>
    <message>
      <source>Cyrillic</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Chữ Kirin</translation>
    </message>
    <message>
      <source>Damp</source>
      <extracomment>model/designs.py</extracomment>
      <translation>Ẩm</translation>
    </message>
    <message>
      <source>Dark</source>
      <extracomment>theme.py</extracomment>
      <translation>Tối</translation>
    </message>
    <message>
      <source>Data</source>
      <extracomment>main_window.py</extracomment>
      <translation>Dữ liệu</translation>
    </message>
    <message>
      <source>Date</source>
      <extracomment>data/options.py</extracomment>
      <translation>Ngày</translation>
    </message>
    <message>
      <source>Dates</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Ngày tháng</translation>
    </message>
    <message>
      <source>Day first: it is {date}</source>
      <extracomment>data/conventions.py</extracomment>
      <translation>Ngày đứng trước: đó là {date}</translation>
    </message>
    <message>
      <source>Decimal comma: it is {number}</source>
      <extracomment>data/conventions.py</extracomment>
      <translation>Dấu phẩy thập phân: số đó là {number}</translation>
    </message>
    <message>
      <source>Decimal mark</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Dấu thập phân</translation>
    </message>
    <message>
      <source>Decimal point: it is {number}</source>
      <extracomment>data/conventions.py</extracomment>
      <translation>Dấu chấm thập phân: số đó là {number}</translation>
    </message>
    <message>
      <source>Delete</source>
      <extracomment>docks/rules/commands.py</extracomment>
      <translation>Xóa</translation>
    </message>
    <message>
      <source>Delete Kept Model</source>
      <extracomment>views/models.py</extracomment>
      <translation>Xóa mô hình đã giữ</translation>
    </message>
    <message>
      <source>Delete Rules</source>
      <extracomment>docks/rules/commands.py</extracomment>
      <translation>Xóa luật</translation>
    </message>
    <message>
      <source>Delete rule {rules}</source>
      <extracomment>analysis/checks/pairs.py</extracomment>
      <translation>Xóa luật {rules}</translation>
    </message>
    <message>
      <source>Delete rules {rules}</source>
      <extracomment>analysis/checks/pairs.py</extracomment>
      <translation>Xóa các luật {rules}</translation>
    </message>
    <message>
      <source>Delete the Second</source>
      <extracomment>views/models.py</extracomment>
      <translation>Xóa bản thứ hai</translation>
    </message>
    <message>
      <source>Delete {rules}</source>
      <extracomment>docks/rules/grid.py</extracomment>
      <translation>Xóa {rules}</translation>
    </message>
    <message>
      <source>Design by hand</source>
      <extracomment>views/welcome.py</extracomment>
      <translation>Tự thiết kế</translation>
    </message>
    <message>
      <source>Diagram of the rules that fired</source>
      <extracomment>views/try_it/diagram.py</extracomment>
      <translation>Sơ đồ các luật được kích hoạt</translation>
    </message>
    <message>
      <source>Difference of sigmoids</source>
      <extracomment>model/sets.py</extracomment>
      <translation>Hiệu hai sigmoid</translation>
    </message>
    <message>
      <source>Differences</source>
      <extracomment>series/settings.py</extracomment>
      <translation>Sai phân</translation>
    </message>
    <message>
      <source>Differences over a season need a season length. Please set one.</source>
      <extracomment>series/choosing.py</extracomment>
      <translation>Sai phân theo mùa cần có độ dài mùa. Hãy đặt độ dài mùa.</translation>
    </message>
    <message>
      <source>Direction</source>
      <extracomment>views/forecast/tab.py</extracomment>
      <translation>Hướng</translation>
    </message>
    <message>
      <source>Discard</source>
      <extracomment>recovery.py</extracomment>
      <translation>Bỏ đi</translation>
    </message>
    <message>
      <source>Discard the Typing</source>
      <extracomment>docks/rules/editor.py</extracomment>
      <translation>Bỏ phần vừa gõ</translation>
    </message>
    <message>
      <source>Don't Save</source>
      <extracomment>commands.py</extracomment>
      <translation>Không lưu</translation>
    </message>
    <message>
      <source>Dots move the upper set, and diamonds the lower one.</source>
      <extracomment>views/memberships/form.py</extracomment>
      <translation>Chấm tròn dời tập trên, hình thoi dời tập dưới.</translation>
    </message>
    <message>
      <source>Down</source>
      <extracomment>docks/rules/grid.py</extracomment>
      <translation>Dọc</translation>
    </message>
    <message>
      <source>Drag a dot on the plot, or type its number.</source>
      <extracomment>views/memberships/form.py</extracomment>
      <translation>Kéo một chấm trên biểu đồ, hoặc gõ số của nó.</translation>
    </message>
    <message>
      <source>Drag its dots on the plot, or choose another shape.</source>
      <extracomment>views/memberships/form.py</extracomment>
      <translation>Kéo các chấm của nó trên biểu đồ, hoặc chọn hình dạng khác.</translation>
    </message>
    <message>
      <source>Drag to move this panel. The View menu hides and shows it.</source>
      <extracomment>widgets/dock.py</extracomment>
      <translation>Kéo để di chuyển mục này. Ẩn hoặc hiện nó trong trình đơn Xem.</translation>
    </message>
    <message>
      <source>Drawing the surface</source>
      <extracomment>analysis/surface.py</extracomment>
      <translation>Đang vẽ bề mặt</translation>
    </message>
    <message>
      <source>Dry</source>
      <extracomment>model/designs.py</extracomment>
      <translation>Khô</translation>
    </message>
    <message>
      <source>Duplicate</source>
      <extracomment>docks/rules/commands.py</extracomment>
      <translation>Nhân bản</translation>
    </message>
    <message>
      <source>Duplicate Rules</source>
      <extracomment>docks/rules/commands.py</extracomment>
      <translation>Nhân bản luật</translation>
    </message>
    <message>
      <source>Each measure must be between 0 and 1, and the four hedges must add up to 1.</source>
      <extracomment>model/algebra.py</extracomment>
      <translation>Mỗi độ đo phải nằm giữa 0 và 1, và tổng của bốn gia tử phải bằng 1.</translation>
    </message>
    <message>
      <source>Each point of “{word}” needs two numbers.</source>
      <extracomment>formats/model_files/shapes.py</extracomment>
      <translation>Mỗi điểm của “{word}” cần hai số.</translation>
    </message>
    <message>
      <source>Each word of an output must stand for one class.</source>
      <extracomment>model/system.py</extracomment>
      <translation>Mỗi từ của đầu ra phải đại diện cho một lớp.</translation>
    </message>
    <message>
      <source>Edit Rule</source>
      <extracomment>docks/rules/commands.py</extracomment>
      <translation>Sửa luật</translation>
    </message>
    <message>
      <source>Edit Rule…</source>
      <extracomment>docks/rules/commands.py</extracomment>
      <translation>Sửa luật…</translation>
    </message>
    <message>
      <source>El Niño forecast</source>
      <extracomment>__init__.py</extracomment>
      <translation>Dự báo El Niño</translation>
    </message>
    <message>
      <source>Elite share</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Tỉ lệ ưu tú</translation>
    </message>
    <message>
      <source>Empty</source>
      <extracomment>docks/data.py</extracomment>
      <translation>Trống</translation>
    </message>
    <message>
      <source>Encoding</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Bảng mã</translation>
    </message>
    <message>
      <source>Epsilon is so large that no row is a support vector. Lower it for more rules.</source>
      <extracomment>learning/svm/learner.py</extracomment>
      <translation>Epsilon quá lớn nên không dòng nào là véc-tơ hỗ trợ. Hãy giảm nó để có thêm luật.</translation>
    </message>
    <message>
      <source>Error</source>
      <extracomment>docks/rules/listing.py</extracomment>
      <translation>Sai số</translation>
    </message>
    <message>
      <source>Error against the number of rules</source>
      <extracomment>views/candidates.py</extracomment>
      <translation>Sai số theo số luật</translation>
    </message>
    <message>
      <source>Error against the number of rules, over epsilon</source>
      <extracomment>views/svm_steps.py</extracomment>
      <translation>Sai số theo số luật, khi epsilon thay đổi</translation>
    </message>
    <message>
      <source>Error by step</source>
      <extracomment>views/forecast/plots.py</extracomment>
      <translation>Sai số theo bước</translation>
    </message>
    <message>
      <source>Error in validation</source>
      <extracomment>views/candidates.py</extracomment>
      <translation>Sai số kiểm chứng</translation>
    </message>
    <message>
      <source>Error in validation: {error}</source>
      <extracomment>views/candidates.py</extracomment>
      <translation>Sai số kiểm chứng: {error}</translation>
    </message>
    <message>
      <source>Error measure</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Cách đo sai số</translation>
    </message>
    <message>
      <source>Error on unseen rows</source>
      <extracomment>views/models.py</extracomment>
      <translation>Sai số trên dòng chưa gặp</translation>
    </message>
    <message>
      <source>Errors</source>
      <extracomment>views/accuracy.py</extracomment>
      <translation>Sai số</translation>
    </message>
    <message>
      <source>Evening</source>
      <extracomment>series/wording.py</extracomment>
      <translation>Tối</translation>
    </message>
    <message>
      <source>Every rule for {outputs} is very weak (1% true at most) for {place}.</source>
      <extracomment>analysis/checks/gaps.py</extracomment>
      <translation>Mọi luật cho {outputs} đều rất yếu (đúng tối đa 1%) với {place}.</translation>
    </message>
    <message>
      <source>Every rule is very weak (1% true at most) for {place}.</source>
      <extracomment>analysis/checks/gaps.py</extracomment>
      <translation>Mọi luật đều rất yếu (đúng tối đa 1%) với {place}.</translation>
    </message>
    <message>
      <source>Every rule would have to name {count} inputs, which makes too many rules. That works for at most {limit} columns of numbers and a few of categories. Ignore some columns, or use the Readable preset with fewer fixed values, and it will choose the inputs.</source>
      <extracomment>learning/fcm_ga/learner.py</extracomment>
      <translation>Mỗi luật sẽ phải nêu {count} đầu vào, nên sinh ra quá nhiều luật. Cách này chỉ dùng được với tối đa {limit} cột số và vài cột hạng mục. Hãy bỏ qua bớt cột, hoặc dùng chế độ Dễ đọc với ít giá trị cố định hơn để nó tự chọn đầu vào.</translation>
    </message>
    <message>
      <source>Examples</source>
      <extracomment>dialogs/about.py</extracomment>
      <translation>Ví dụ</translation>
    </message>
    <message>
      <source>Examples ({count:,})…</source>
      <extracomment>docks/knowledge/dock.py</extracomment>
      <translation>Ví dụ ({count:,})…</translation>
    </message>
    <message>
      <source>Excel workbook</source>
      <extracomment>commands.py</extracomment>
      <translation>Sổ tính Excel</translation>
    </message>
    <message>
      <source>Excel, OpenDocument, CSV, or a .fis, .fll or .fcl model. Or drop it here, or paste cells.</source>
      <extracomment>views/welcome.py</extracomment>
      <translation>Excel, OpenDocument, CSV, mô hình .fis, .fll, .fcl. Hoặc thả tệp, dán ô vào đây.</translation>
    </message>
    <message>
      <source>Expected {what}, but found “{found}”.</source>
      <extracomment>formats/rule_text/cursor.py</extracomment>
      <translation>Cần {what}, nhưng lại gặp “{found}”.</translation>
    </message>
    <message>
      <source>Expected {what}, but found “{found}”. Did you mean “{guess}”?</source>
      <extracomment>formats/rule_text/cursor.py</extracomment>
      <translation>Cần {what}, nhưng lại gặp “{found}”. Có phải ý bạn là “{guess}”?</translation>
    </message>
    <message>
      <source>Expected {what}, but nothing follows.</source>
      <extracomment>formats/rule_text/cursor.py</extracomment>
      <translation>Cần {what}, nhưng phía sau không còn gì.</translation>
    </message>
    <message>
      <source>Export</source>
      <extracomment>dialogs/export.py</extracomment>
      <translation>Xuất</translation>
    </message>
    <message>
      <source>Exported “{file}”.</source>
      <extracomment>dialogs/export.py</extracomment>
      <translation>Đã xuất “{file}”.</translation>
    </message>
    <message>
      <source>Export…</source>
      <extracomment>dialogs/export.py</extracomment>
      <translation>Xuất…</translation>
    </message>
    <message>
      <source>Extend {word}</source>
      <extracomment>analysis/checks/reach.py</extracomment>
      <translation>Mở rộng {word}</translation>
    </message>
    <message>
      <source>Extra error when the input is shuffled</source>
      <extracomment>plots/importance.py</extracomment>
      <translation>Sai số tăng thêm khi xáo trộn đầu vào</translation>
    </message>
    <message>
      <source>F&amp;orecast</source>
      <extracomment>actions.py</extracomment>
      <translation>Dự &amp;báo</translation>
    </message>
    <message>
      <source>FCL has no weighted sum. Export a .fll or .fis file instead.</source>
      <extracomment>formats/model_files/fcl_writing.py</extracomment>
      <translation>FCL không có tổng có trọng số. Hãy xuất tệp .fll hoặc .fis.</translation>
    </message>
    <message>
      <source>FCM</source>
      <extracomment>main_window.py</extracomment>
      <translation>FCM</translation>
    </message>
    <message>
      <source>FCM + GA</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>FCM + GA</translation>
    </message>
    <message>
      <source>FCM + GA predicts numbers, but “{name}” holds categories. Choose the Automatic method.</source>
      <extracomment>learning/fcm_ga/learner.py</extracomment>
      <translation>FCM + GA dự đoán số, nhưng “{name}” chứa hạng mục. Hãy chọn phương pháp Tự động.</translation>
    </message>
    <message>
      <source>FCM + GA was left out.</source>
      <extracomment>learning/methods.py</extracomment>
      <translation>FCM + GA đã bị bỏ ra.</translation>
    </message>
    <message>
      <source>Falling ε</source>
      <extracomment>views/svm_steps.py</extracomment>
      <translation>ε giảm dần</translation>
    </message>
    <message>
      <source>False</source>
      <extracomment>docks/kind.py</extracomment>
      <translation>Sai</translation>
    </message>
    <message>
      <source>Fan speed</source>
      <extracomment>model/designs.py</extracomment>
      <translation>Tốc độ quạt</translation>
    </message>
    <message>
      <source>Fast</source>
      <extracomment>model/designs.py</extracomment>
      <translation>Nhanh</translation>
    </message>
    <message>
      <source>Fewest clusters</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Số cụm tối thiểu</translation>
    </message>
    <message>
      <source>Figures</source>
      <extracomment>views/forecast/tab.py</extracomment>
      <translation>Số liệu</translation>
    </message>
    <message>
      <source>Fill Grid</source>
      <extracomment>docks/rules/grid.py</extracomment>
      <translation>Điền lưới</translation>
    </message>
    <message>
      <source>Fill down as far as the flags</source>
      <extracomment>formats/workbook/row.py</extracomment>
      <translation>Hãy điền xuống tới cột đánh dấu</translation>
    </message>
    <message>
      <source>Filter the rules</source>
      <extracomment>docks/rules/dock.py</extracomment>
      <translation>Lọc các luật</translation>
    </message>
    <message>
      <source>Filter, such as: age is low</source>
      <extracomment>docks/rules/dock.py</extracomment>
      <translation>Lọc, ví dụ: tuổi là thấp</translation>
    </message>
    <message>
      <source>Finding the most telling inputs</source>
      <extracomment>learning/fcm_ga/relevance.py</extracomment>
      <translation>Đang tìm các đầu vào quan trọng nhất</translation>
    </message>
    <message>
      <source>Fine</source>
      <extracomment>model/designs.py</extracomment>
      <translation>Vừa</translation>
    </message>
    <message>
      <source>Fine-tune</source>
      <extracomment>document.py</extracomment>
      <translation>Tinh chỉnh</translation>
    </message>
    <message>
      <source>Fine-tune needs at least {count} different rows with a value for “{name}”.</source>
      <extracomment>learning/finetune/search.py</extracomment>
      <translation>Tinh chỉnh cần ít nhất {count} dòng khác nhau có giá trị của “{name}”.</translation>
    </message>
    <message>
      <source>Fine-tune works on type-1 models. Tune it as one, and then convert it.</source>
      <extracomment>learning/finetune/search.py</extracomment>
      <translation>Tinh chỉnh chỉ dùng cho mô hình loại một. Hãy tinh chỉnh ở loại một rồi mới chuyển loại.</translation>
    </message>
    <message>
      <source>Fine-tuned: the error on {rows} rows kept out of the tuning went from {before} to {after}.</source>
      <extracomment>jobs/tuning.py</extracomment>
      <translation>Đã tinh chỉnh: sai số trên {rows} dòng không dùng để tinh chỉnh từ {before} còn {after}.</translation>
    </message>
    <message>
      <source>Fine-tuning</source>
      <extracomment>views/convergence.py</extracomment>
      <translation>Đang tinh chỉnh</translation>
    </message>
    <message>
      <source>First centre</source>
      <extracomment>model/sets.py</extracomment>
      <translation>Tâm thứ nhất</translation>
    </message>
    <message>
      <source>First model</source>
      <extracomment>views/models.py</extracomment>
      <translation>Mô hình thứ nhất</translation>
    </message>
    <message>
      <source>First slope</source>
      <extracomment>model/sets.py</extracomment>
      <translation>Độ dốc thứ nhất</translation>
    </message>
    <message>
      <source>Fit the unlocked words and numbers to the table, and keep the rules</source>
      <extracomment>actions.py</extracomment>
      <translation>Chỉnh các từ và số chưa khóa cho khớp với bảng, vẫn giữ các luật</translation>
    </message>
    <message>
      <source>Flagged rows, such as those outside the known range, are counted too ({count}).</source>
      <extracomment>analysis/verdict.py</extracomment>
      <translation>Các dòng được đánh dấu, như dòng ngoài miền đã biết, cũng được tính ({count}).</translation>
    </message>
    <message>
      <source>Foot</source>
      <extracomment>model/sets.py</extracomment>
      <translation>Chân</translation>
    </message>
    <message>
      <source>For MATLAB's Fuzzy Logic Toolbox, Simulink or Octave.</source>
      <extracomment>formats/exports.py</extracomment>
      <translation>Cho Fuzzy Logic Toolbox của MATLAB, Simulink hoặc Octave.</translation>
    </message>
    <message>
      <source>For QtFuzzyLite and the fuzzylite libraries.</source>
      <extracomment>formats/exports.py</extracomment>
      <translation>Cho QtFuzzyLite và các thư viện fuzzylite.</translation>
    </message>
    <message>
      <source>For a PLC: a function block in the language of IEC 61131-3.</source>
      <extracomment>formats/exports.py</extracomment>
      <translation>Cho PLC: một khối hàm theo ngôn ngữ IEC 61131-3.</translation>
    </message>
    <message>
      <source>For a colleague: type the inputs and read the answer. It needs no macros.</source>
      <extracomment>formats/exports.py</extracomment>
      <translation>Cho đồng nghiệp: gõ đầu vào và đọc kết quả. Không cần macro.</translation>
    </message>
    <message>
      <source>For a manager or a thesis: the verdict, the rules, plots and checks.</source>
      <extracomment>report/entries.py</extracomment>
      <translation>Cho người quản lý hoặc luận văn: đánh giá, các luật, biểu đồ và kết quả rà soát.</translation>
    </message>
    <message>
      <source>For a microcontroller such as an Arduino, or any program in C or C++.</source>
      <extracomment>formats/exports.py</extracomment>
      <translation>Cho vi điều khiển như Arduino, hoặc bất kỳ chương trình C hay C++ nào.</translation>
    </message>
    <message>
      <source>For a script or a web service. It needs nothing but Python.</source>
      <extracomment>formats/exports.py</extracomment>
      <translation>Cho tập lệnh hoặc dịch vụ web. Chỉ cần có Python.</translation>
    </message>
    <message>
      <source>For jFuzzyLogic, or a PLC's tools that read IEC 61131-7.</source>
      <extracomment>formats/exports.py</extracomment>
      <translation>Cho jFuzzyLogic, hoặc công cụ PLC đọc được IEC 61131-7.</translation>
    </message>
    <message>
      <source>Forecast</source>
      <extracomment>docks/forecast.py</extracomment>
      <translation>Dự báo</translation>
    </message>
    <message>
      <source>Forecast choices</source>
      <extracomment>docks/forecast.py</extracomment>
      <translation>Lựa chọn dự báo</translation>
    </message>
    <message>
      <source>Forecast the sea's temperature off Peru from 732 months of records.</source>
      <extracomment>__init__.py</extracomment>
      <translation>Dự báo nhiệt độ biển ngoài khơi Peru từ 732 tháng số liệu.</translation>
    </message>
    <message>
      <source>Forecasting</source>
      <extracomment>series/lagging.py</extracomment>
      <translation>Đang dự báo</translation>
    </message>
    <message>
      <source>Forget Those Facts</source>
      <extracomment>docks/knowledge/dock.py</extracomment>
      <translation>Xóa những điều đó</translation>
    </message>
    <message>
      <source>Formula</source>
      <extracomment>learning/svm/settings.py</extracomment>
      <translation>Công thức</translation>
    </message>
    <message>
      <source>Formula terms dropped: {count}</source>
      <extracomment>analysis/simplify/search.py</extracomment>
      <translation>Số hạng đã bỏ khỏi công thức: {count}</translation>
    </message>
    <message>
      <source>Friday</source>
      <extracomment>series/wording.py</extracomment>
      <translation>Thứ Sáu</translation>
    </message>
    <message>
      <source>From support vectors</source>
      <extracomment>views/svm_steps.py</extracomment>
      <translation>Từ véc-tơ hỗ trợ</translation>
    </message>
    <message>
      <source>From the data</source>
      <extracomment>learning/svm/settings.py</extracomment>
      <translation>Theo dữ liệu</translation>
    </message>
    <message>
      <source>From the simplest model to the most accurate</source>
      <extracomment>views/candidates.py</extracomment>
      <translation>Từ mô hình đơn giản nhất đến chính xác nhất</translation>
    </message>
    <message>
      <source>From these columns</source>
      <extracomment>docks/data.py</extracomment>
      <translation>Từ các cột này</translation>
    </message>
    <message>
      <source>From {before} to {after}.</source>
      <extracomment>dialogs/simplify.py</extracomment>
      <translation>Từ {before} còn {after}.</translation>
    </message>
    <message>
      <source>Full</source>
      <extracomment>model/designs.py</extracomment>
      <translation>Hết cỡ</translation>
    </message>
    <message>
      <source>Future</source>
      <extracomment>views/forecast/tab.py</extracomment>
      <translation>Tương lai</translation>
    </message>
    <message>
      <source>Future rows</source>
      <extracomment>views/forecast/tab.py</extracomment>
      <translation>Các dòng tương lai</translation>
    </message>
    <message>
      <source>Fuzziness</source>
      <extracomment>docks/fcm.py</extracomment>
      <translation>Độ mờ</translation>
    </message>
    <message>
      <source>Fuzzy Control Language</source>
      <extracomment>formats/exports.py</extracomment>
      <translation>Fuzzy Control Language</translation>
    </message>
    <message>
      <source>Fuzzyloom Manual</source>
      <extracomment>dialogs/manual.py</extracomment>
      <translation>Hướng dẫn Fuzzyloom</translation>
    </message>
    <message>
      <source>Fuzzyloom builds on the methods of two theses:</source>
      <extracomment>dialogs/about.py</extracomment>
      <translation>Fuzzyloom dựa trên phương pháp của hai luận án:</translation>
    </message>
    <message>
      <source>Fuzzyloom closed before the changes to “{name}” were saved. Restore them?</source>
      <extracomment>recovery.py</extracomment>
      <translation>Fuzzyloom đã đóng khi các thay đổi của “{name}” chưa được lưu. Khôi phục lại?</translation>
    </message>
    <message>
      <source>Fuzzyloom closed before your work was saved. Restore it?</source>
      <extracomment>recovery.py</extracomment>
      <translation>Fuzzyloom đã đóng khi công việc của bạn chưa được lưu. Khôi phục lại?</translation>
    </message>
    <message>
      <source>Fuzzyloom is free software under the MIT licence, and comes with no warranty. It uses Qt and PySide6 under the GNU Lesser General Public License, version 3.</source>
      <extracomment>dialogs/about.py</extracomment>
      <translation>Fuzzyloom là phần mềm tự do theo giấy phép MIT và không kèm bảo hành. Phần mềm dùng Qt và PySide6 theo giấy phép GNU LGPL, phiên bản 3.</translation>
    </message>
    <message>
      <source>Fuzzyloom measures the joined words exactly. MATLAB looks at only 101 points across the range, so its answers differ a little. Tick this to do the same.</source>
      <extracomment>docks/logic.py</extracomment>
      <translation>Fuzzyloom tính chính xác trên hình gộp của các từ. MATLAB chỉ xét 101 điểm trên miền giá trị nên kết quả hơi khác. Chọn ô này để làm giống vậy.</translation>
    </message>
    <message>
      <source>Fuzzyloom project</source>
      <extracomment>commands.py</extracomment>
      <translation>Dự án Fuzzyloom</translation>
    </message>
    <message>
      <source>GA</source>
      <extracomment>main_window.py</extracomment>
      <translation>GA</translation>
    </message>
    <message>
      <source>Gaussian</source>
      <extracomment>model/sets.py</extracomment>
      <translation>Gauss</translation>
    </message>
    <message>
      <source>Generation</source>
      <extracomment>views/convergence.py</extracomment>
      <translation>Thế hệ</translation>
    </message>
    <message>
      <source>Generations</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Số thế hệ</translation>
    </message>
    <message>
      <source>Give no answer</source>
      <extracomment>docks/logic.py</extracomment>
      <translation>Không cho kết quả</translation>
    </message>
    <message>
      <source>Give “{name}” some words first.</source>
      <extracomment>model/edits.py</extracomment>
      <translation>Hãy thêm từ cho “{name}” trước.</translation>
    </message>
    <message>
      <source>Go Back to a Kept Model</source>
      <extracomment>views/models.py</extracomment>
      <translation>Quay lại mô hình đã giữ</translation>
    </message>
    <message>
      <source>Go to the Error</source>
      <extracomment>docks/rules/editor.py</extracomment>
      <translation>Đến chỗ lỗi</translation>
    </message>
    <message>
      <source>Greek</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Tiếng Hy Lạp</translation>
    </message>
    <message>
      <source>Greenhouse Fan</source>
      <extracomment>actions.py</extracomment>
      <translation>Quạt nhà kính</translation>
    </message>
    <message>
      <source>Greenhouse fan</source>
      <extracomment>views/welcome.py</extracomment>
      <translation>Quạt nhà kính</translation>
    </message>
    <message>
      <source>Grid</source>
      <extracomment>docks/rules/dock.py</extracomment>
      <translation>Lưới</translation>
    </message>
    <message>
      <source>Group</source>
      <extracomment>docks/data.py</extracomment>
      <translation>Nhóm</translation>
    </message>
    <message>
      <source>Growing the rules</source>
      <extracomment>learning/compact/learner.py</extracomment>
      <translation>Đang xây dựng các luật</translation>
    </message>
    <message>
      <source>Guaranteed: {output} falls with {name}.</source>
      <extracomment>analysis/checks/facts.py</extracomment>
      <translation>Bảo đảm: {output} giảm theo {name}.</translation>
    </message>
    <message>
      <source>Guaranteed: {output} rises with {name}.</source>
      <extracomment>analysis/checks/facts.py</extracomment>
      <translation>Bảo đảm: {output} tăng theo {name}.</translation>
    </message>
    <message>
      <source>Hand the model on to people or to other programs</source>
      <extracomment>actions.py</extracomment>
      <translation>Chuyển mô hình cho người khác hoặc chương trình khác</translation>
    </message>
    <message>
      <source>Hebrew</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Tiếng Do Thái</translation>
    </message>
    <message>
      <source>Hedge-algebraic type-2</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Loại hai đại số gia tử</translation>
    </message>
    <message>
      <source>Hedges</source>
      <extracomment>docks/kind.py</extracomment>
      <translation>Gia tử</translation>
    </message>
    <message>
      <source>Hedges in a truth</source>
      <extracomment>docks/kind.py</extracomment>
      <translation>Số gia tử</translation>
    </message>
    <message>
      <source>Held out</source>
      <extracomment>plots/fit.py</extracomment>
      <translation>Để riêng</translation>
    </message>
    <message>
      <source>Held-out rows: the actual class down the side, the predicted along the top.</source>
      <extracomment>views/accuracy.py</extracomment>
      <translation>Dòng để riêng: lớp thực tế theo chiều dọc, lớp dự đoán theo chiều ngang.</translation>
    </message>
    <message>
      <source>High</source>
      <extracomment>views/forecast/plots.py</extracomment>
      <translation>Cao</translation>
    </message>
    <message>
      <source>Higher</source>
      <extracomment>model/vocabulary.py</extracomment>
      <translation>Cao hơn</translation>
    </message>
    <message>
      <source>Highest</source>
      <extracomment>model/vocabulary.py</extracomment>
      <translation>Cao nhất</translation>
    </message>
    <message>
      <source>Highest value</source>
      <extracomment>views/memberships/form.py</extracomment>
      <translation>Giá trị cao nhất</translation>
    </message>
    <message>
      <source>Highish</source>
      <extracomment>model/vocabulary.py</extracomment>
      <translation>Cao vừa</translation>
    </message>
    <message>
      <source>History</source>
      <extracomment>views/forecast/plots.py</extracomment>
      <translation>Lịch sử</translation>
    </message>
    <message>
      <source>History, back-test and forecast</source>
      <extracomment>views/forecast/plots.py</extracomment>
      <translation>Lịch sử, thử quá khứ và dự báo</translation>
    </message>
    <message>
      <source>Hold it at the edge</source>
      <extracomment>docks/logic.py</extracomment>
      <translation>Giữ ở biên</translation>
    </message>
    <message>
      <source>Hold it to the bounds</source>
      <extracomment>analysis/checks/facts.py</extracomment>
      <translation>Giữ trong các cận</translation>
    </message>
    <message>
      <source>Hot</source>
      <extracomment>model/designs.py</extracomment>
      <translation>Nóng</translation>
    </message>
    <message>
      <source>How far ahead</source>
      <extracomment>series/settings.py</extracomment>
      <translation>Tầm dự báo</translation>
    </message>
    <message>
      <source>How far this variable's clusters overlap (m).</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Mức chồng lấn giữa các cụm của biến này (m).</translation>
    </message>
    <message>
      <source>How fired rules become one number. Weighted average and sum are TSK models, whose rules may conclude values and formulas. The others are Mamdani models.</source>
      <extracomment>docks/logic.py</extracomment>
      <translation>Cách gộp các luật được kích hoạt thành một số. Trung bình và tổng có trọng số là mô hình TSK, có luật kết luận được giá trị và công thức. Còn lại là mô hình Mamdani.</translation>
    </message>
    <message>
      <source>How many steps back the rules may look, such as: 1, 2, 12</source>
      <extracomment>docks/forecast.py</extracomment>
      <translation>Các luật được nhìn lại bao nhiêu bước, ví dụ: 1, 2, 12</translation>
    </message>
    <message>
      <source>How the File Is Read…</source>
      <extracomment>actions.py</extracomment>
      <translation>Cách đọc tệp…</translation>
    </message>
    <message>
      <source>How the answer depends on the inputs</source>
      <extracomment>report/content.py</extracomment>
      <translation>Kết quả phụ thuộc vào đầu vào ra sao</translation>
    </message>
    <message>
      <source>How the rules are found. Automatic tries several ways, and takes the simplest model that is as good as the best. Compact rules conclude short formulas, and Plain rules one value.</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Cách tìm luật. Tự động thử nhiều cách và lấy mô hình đơn giản nhất mà tốt ngang mô hình tốt nhất. Công thức gọn cho luật kết luận bằng công thức ngắn, Giá trị đơn bằng một giá trị.</translation>
    </message>
    <message>
      <source>How the training error would change without this rule. With a minus, the rule does harm.</source>
      <extracomment>docks/rules/listing.py</extracomment>
      <translation>Sai số huấn luyện thay đổi ra sao nếu bỏ luật này. Dấu trừ nghĩa là luật đang gây hại.</translation>
    </message>
    <message>
      <source>How the two models differ</source>
      <extracomment>views/models.py</extracomment>
      <translation>Hai mô hình khác nhau ra sao</translation>
    </message>
    <message>
      <source>How true</source>
      <extracomment>plots/sets.py</extracomment>
      <translation>Mức đúng</translation>
    </message>
    <message>
      <source>How true the upper set is where the lower one starts on this side.</source>
      <extracomment>views/memberships/form.py</extracomment>
      <translation>Mức đúng của tập trên tại nơi tập dưới bắt đầu ở phía này.</translation>
    </message>
    <message>
      <source>How “{file}” Is Read</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Cách đọc “{file}”</translation>
    </message>
    <message>
      <source>Humidity</source>
      <extracomment>model/designs.py</extracomment>
      <translation>Độ ẩm</translation>
    </message>
    <message>
      <source>I know that {name}…</source>
      <extracomment>docks/knowledge/dock.py</extracomment>
      <translation>Tôi biết rằng {name}…</translation>
    </message>
    <message>
      <source>I-Cheng Yeh, UCI Machine Learning Repository (CC BY 4.0)</source>
      <extracomment>__init__.py</extracomment>
      <translation>I-Cheng Yeh, kho dữ liệu học máy UCI (CC BY 4.0)</translation>
    </message>
    <message>
      <source>ID</source>
      <extracomment>docks/data.py</extracomment>
      <translation>Mã số</translation>
    </message>
    <message>
      <source>IF</source>
      <extracomment>docks/rules/dialog.py</extracomment>
      <translation>NẾU</translation>
    </message>
    <message>
      <source>IF to start the rule</source>
      <extracomment>formats/rule_text/reading.py</extracomment>
      <translation>NẾU để mở đầu luật</translation>
    </message>
    <message>
      <source>Identical rows</source>
      <extracomment>docks/learn.py</extracomment>
      <translation>Dòng giống hệt</translation>
    </message>
    <message>
      <source>Idle</source>
      <extracomment>model/designs.py</extracomment>
      <translation>Nghỉ</translation>
    </message>
    <message>
      <source>If an input is blank</source>
      <extracomment>docks/logic.py</extracomment>
      <translation>Nếu đầu vào trống</translation>
    </message>
    <message>
      <source>If it is out of range</source>
      <extracomment>docks/logic.py</extracomment>
      <translation>Nếu ra ngoài miền</translation>
    </message>
    <message>
      <source>If no rule fires</source>
      <extracomment>docks/logic.py</extracomment>
      <translation>Nếu không luật nào kích hoạt</translation>
    </message>
    <message>
      <source>Ignored</source>
      <extracomment>docks/data.py</extracomment>
      <translation>Bỏ qua</translation>
    </message>
    <message>
      <source>In a .fis file all the outputs must be worked out in one way. Export a .fll file instead.</source>
      <extracomment>formats/model_files/fis_writing.py</extracomment>
      <translation>Trong tệp .fis, mọi đầu ra phải được giải mờ cùng một cách. Hãy xuất tệp .fll.</translation>
    </message>
    <message>
      <source>In a search of sampled inputs, {name} ran from {low} to {high}. Its range is {start} to {end}.</source>
      <extracomment>analysis/checks/reach.py</extracomment>
      <translation>Trên các mẫu đầu vào đã thử, {name} chạy từ {low} đến {high}. Miền giá trị của nó là {start} đến {end}.</translation>
    </message>
    <message>
      <source>In a type-2 model, “{name}” must be worked out by centroid or weighted average.</source>
      <extracomment>model/system.py</extracomment>
      <translation>Trong mô hình loại hai, “{name}” phải được giải mờ bằng trọng tâm hoặc trung bình có trọng số.</translation>
    </message>
    <message>
      <source>In band</source>
      <extracomment>views/forecast/tab.py</extracomment>
      <translation>Trong dải</translation>
    </message>
    <message>
      <source>In the file. Rows that are skipped are struck out.</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Trong tệp. Dòng bị bỏ qua được gạch ngang.</translation>
    </message>
    <message>
      <source>In use</source>
      <extracomment>views/svm_steps.py</extracomment>
      <translation>Đang dùng</translation>
    </message>
    <message>
      <source>In {count} past forecasts they were off by {error} on average, against {naive} for the last value and {linear} for a straight-line formula.</source>
      <extracomment>series/telling.py</extracomment>
      <translation>Qua {count} lần dự báo trong quá khứ, các luật lệch trung bình {error}, so với {naive} của giá trị cuối và {linear} của một công thức tuyến tính.</translation>
    </message>
    <message>
      <source>In {count} past forecasts they were off by {error} on average, against {naive} for the last value, {seasonal} for the last season and {linear} for a straight-line formula.</source>
      <extracomment>series/telling.py</extracomment>
      <translation>Qua {count} lần dự báo trong quá khứ, các luật lệch trung bình {error}, so với {naive} của giá trị cuối, {seasonal} của mùa trước và {linear} của một công thức tuyến tính.</translation>
    </message>
    <message>
      <source>In “{column}”, percentages were read as fractions: 50% is 0.5.</source>
      <extracomment>data/columns.py</extracomment>
      <translation>Trong “{column}”, phần trăm được đọc thành số thập phân: 50% là 0.5.</translation>
    </message>
    <message>
      <source>In “{column}”, spellings that differ only in case or spacing count as one, such as “{variant}” and “{label}”.</source>
      <extracomment>data/labels.py</extracomment>
      <translation>Trong “{column}”, các cách viết chỉ khác chữ hoa hay dấu cách được tính là một, như “{variant}” và “{label}”.</translation>
    </message>
    <message>
      <source>In “{column}”, “{value}” in row {row} is not a date and counts as blank. Such cells: {count}.</source>
      <extracomment>data/columns.py</extracomment>
      <translation>Trong “{column}”, “{value}” ở dòng {row} không phải là ngày nên được coi là ô trống. Số ô như vậy: {count}.</translation>
    </message>
    <message>
      <source>In “{column}”, “{value}” in row {row} is not a number and counts as blank. Such cells: {count}.</source>
      <extracomment>data/columns.py</extracomment>
      <translation>Trong “{column}”, “{value}” ở dòng {row} không phải là số nên được coi là ô trống. Số ô như vậy: {count}.</translation>
    </message>
    <message>
      <source>In “{column}”, “{value}” in row {row} was read as a decimal, not as {thousands}. If that is wrong, choose the other decimal mark.</source>
      <extracomment>data/conventions.py</extracomment>
      <translation>Trong “{column}”, “{value}” ở dòng {row} được đọc là số thập phân, không phải {thousands}. Nếu sai, hãy chọn dấu thập phân kia.</translation>
    </message>
    <message>
      <source>In “{column}”, “{value}” in row {row} was read as {date}. If that is wrong, choose the other order of day and month.</source>
      <extracomment>data/conventions.py</extracomment>
      <translation>Trong “{column}”, “{value}” ở dòng {row} được đọc là {date}. Nếu sai, hãy đổi thứ tự ngày và tháng.</translation>
    </message>
    <message>
      <source>In “{file}”, column “{column}”, row {row}, the date “{value}” could be {first} or {second}, and the rest of the file does not show which. Say whether the day or the month comes first.</source>
      <extracomment>data/conventions.py</extracomment>
      <translation>Trong “{file}”, cột “{column}”, dòng {row}, ngày “{value}” có thể là {first} hoặc {second}, và phần còn lại của tệp không cho biết là ngày nào. Hãy cho biết ngày hay tháng đứng trước.</translation>
    </message>
    <message>
      <source>In “{file}”, column “{column}”, row {row}, “{value}” could be {decimal} or {thousands}, and the rest of the file does not show which. Say whether the decimal mark is a point or a comma.</source>
      <extracomment>data/conventions.py</extracomment>
      <translation>Trong “{file}”, cột “{column}”, dòng {row}, “{value}” có thể là {decimal} hoặc {thousands}, và phần còn lại của tệp không cho biết là số nào. Hãy cho biết dấu thập phân là dấu chấm hay dấu phẩy.</translation>
    </message>
    <message>
      <source>Included data</source>
      <extracomment>docks/data.py</extracomment>
      <translation>Dữ liệu kèm theo</translation>
    </message>
    <message>
      <source>Input</source>
      <extracomment>docks/data.py</extracomment>
      <translation>Đầu vào</translation>
    </message>
    <message>
      <source>Input across</source>
      <extracomment>views/surface.py</extracomment>
      <translation>Đầu vào trục ngang</translation>
    </message>
    <message>
      <source>Input up</source>
      <extracomment>views/surface.py</extracomment>
      <translation>Đầu vào trục dọc</translation>
    </message>
    <message>
      <source>Inputs covered</source>
      <extracomment>docks/checks.py</extracomment>
      <translation>Độ phủ đầu vào</translation>
    </message>
    <message>
      <source>Inputs that matter</source>
      <extracomment>plots/importance.py</extracomment>
      <translation>Đầu vào quan trọng</translation>
    </message>
    <message>
      <source>Interval type-2</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Loại hai khoảng</translation>
    </message>
    <message>
      <source>It ends too soon.</source>
      <extracomment>formats/model_files/draft.py</extracomment>
      <translation>Nội dung kết thúc quá sớm.</translation>
    </message>
    <message>
      <source>It has no words yet. Add some to use it in the conditions of rules.</source>
      <extracomment>views/memberships/form.py</extracomment>
      <translation>Biến này chưa có từ. Hãy thêm từ để dùng nó trong điều kiện của luật.</translation>
    </message>
    <message>
      <source>It has {found} numbers, and needs {count}.</source>
      <extracomment>formats/model_files/draft.py</extracomment>
      <translation>Ở đây có {found} số, nhưng cần {count}.</translation>
    </message>
    <message>
      <source>It is read-only</source>
      <extracomment>files.py</extracomment>
      <translation>Tệp chỉ cho phép đọc</translation>
    </message>
    <message>
      <source>It is set to give no answer in that case.</source>
      <extracomment>analysis/reasons.py</extracomment>
      <translation>Nó được đặt để không cho kết quả trong trường hợp đó.</translation>
    </message>
    <message>
      <source>It is wholly true that {name} is {word}.</source>
      <extracomment>analysis/type2.py</extracomment>
      <translation>“{name} là {word}” là hoàn toàn đúng.</translation>
    </message>
    <message>
      <source>It is {truth} that {name} is {word}.</source>
      <extracomment>analysis/type2.py</extracomment>
      <translation>“{name} là {word}” là {truth}.</translation>
    </message>
    <message>
      <source>It needs no words: each rule gives it a value or a formula.</source>
      <extracomment>views/memberships/form.py</extracomment>
      <translation>Biến này không cần từ: mỗi luật cho nó một giá trị hoặc công thức.</translation>
    </message>
    <message>
      <source>It says {stated}, but there are {found}. Those were read.</source>
      <extracomment>formats/model_files/fis_reading.py</extracomment>
      <translation>Ở đây ghi {stated}, nhưng thực có {found}. Số thực có đã được đọc.</translation>
    </message>
    <message>
      <source>It uses “{name}”, which Fuzzyloom does not have.</source>
      <extracomment>formats/model_files/draft.py</extracomment>
      <translation>Ở đây dùng “{name}”, thứ mà Fuzzyloom không có.</translation>
    </message>
    <message>
      <source>Its licence</source>
      <extracomment>dialogs/about.py</extracomment>
      <translation>Giấy phép của phần mềm</translation>
    </message>
    <message>
      <source>Japanese</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Tiếng Nhật</translation>
    </message>
    <message>
      <source>Join rules by</source>
      <extracomment>docks/logic.py</extracomment>
      <translation>Gộp luật bằng</translation>
    </message>
    <message>
      <source>Join the conditions with</source>
      <extracomment>docks/rules/dialog.py</extracomment>
      <translation>Nối các điều kiện bằng</translation>
    </message>
    <message>
      <source>Joined by</source>
      <extracomment>formats/rule_text/rows.py</extracomment>
      <translation>Nối bằng</translation>
    </message>
    <message>
      <source>K. Gorman and Palmer Station Antarctica LTER (CC0)</source>
      <extracomment>__init__.py</extracomment>
      <translation>K. Gorman và Palmer Station Antarctica LTER (CC0)</translation>
    </message>
    <message>
      <source>Keep</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Giữ lại</translation>
    </message>
    <message>
      <source>Keep Model</source>
      <extracomment>actions.py</extracomment>
      <translation>Giữ mô hình</translation>
    </message>
    <message>
      <source>Keep This Model</source>
      <extracomment>actions.py</extracomment>
      <translation>Giữ mô hình này</translation>
    </message>
    <message>
      <source>Keep my locked rules and words</source>
      <extracomment>docks/knowledge/dock.py</extracomment>
      <translation>Giữ luật và từ đã khóa</translation>
    </message>
    <message>
      <source>Keep the rules, and change the data</source>
      <extracomment>actions.py</extracomment>
      <translation>Giữ các luật và đổi dữ liệu</translation>
    </message>
    <message>
      <source>Keep together</source>
      <extracomment>docks/learn.py</extracomment>
      <translation>Gom theo</translation>
    </message>
    <message>
      <source>Kind of fact</source>
      <extracomment>docks/knowledge/facts.py</extracomment>
      <translation>Loại điều đã biết</translation>
    </message>
    <message>
      <source>Kind of model</source>
      <extracomment>docks/kind.py</extracomment>
      <translation>Loại mô hình</translation>
    </message>
    <message>
      <source>Known ahead</source>
      <extracomment>docks/forecast.py</extracomment>
      <translation>Biết trước</translation>
    </message>
    <message>
      <source>Korean</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Tiếng Hàn</translation>
    </message>
    <message>
      <source>LOCKED</source>
      <extracomment>formats/rule_text/keywords.py</extracomment>
      <translation>KHÓA</translation>
    </message>
    <message>
      <source>Largest of maximum</source>
      <extracomment>model/variables.py</extracomment>
      <translation>Cực đại lớn nhất</translation>
    </message>
    <message>
      <source>Last</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Cuối bảng</translation>
    </message>
    <message>
      <source>Last season</source>
      <extracomment>views/forecast/plots.py</extracomment>
      <translation>Mùa trước</translation>
    </message>
    <message>
      <source>Last value</source>
      <extracomment>views/forecast/plots.py</extracomment>
      <translation>Giá trị cuối</translation>
    </message>
    <message>
      <source>Learn</source>
      <extracomment>document.py</extracomment>
      <translation>Học</translation>
    </message>
    <message>
      <source>Learn Rules</source>
      <extracomment>docks/learn.py</extracomment>
      <translation>Học luật</translation>
    </message>
    <message>
      <source>Learn a model like this one again, with the held-out rows too</source>
      <extracomment>actions.py</extracomment>
      <translation>Học lại một mô hình như thế này, dùng cả các dòng để riêng</translation>
    </message>
    <message>
      <source>Learn five times, each without a fifth of the rows, for a surer figure</source>
      <extracomment>actions.py</extracomment>
      <translation>Học năm lần, mỗi lần bớt một phần năm số dòng, để có con số đáng tin hơn</translation>
    </message>
    <message>
      <source>Learn from &amp;Every Row</source>
      <extracomment>actions.py</extracomment>
      <translation>Học từ &amp;mọi dòng</translation>
    </message>
    <message>
      <source>Learn from Every Row</source>
      <extracomment>document.py</extracomment>
      <translation>Học từ mọi dòng</translation>
    </message>
    <message>
      <source>Learn rules from the table</source>
      <extracomment>actions.py</extracomment>
      <translation>Học luật từ bảng</translation>
    </message>
    <message>
      <source>Learn rules that carry the column to predict into the future</source>
      <extracomment>actions.py</extracomment>
      <translation>Học các luật để dự báo tương lai của cột cần dự đoán</translation>
    </message>
    <message>
      <source>Learn the other rules around them. Lock rules in Rules, and words in Memberships.</source>
      <extracomment>docks/knowledge/dock.py</extracomment>
      <translation>Học các luật khác xung quanh chúng. Khóa luật ở mục Luật, khóa từ ở thẻ Hàm thuộc.</translation>
    </message>
    <message>
      <source>Learn will use Plain values, the method that can keep to all of this.</source>
      <extracomment>docks/knowledge/dock.py</extracomment>
      <translation>Việc học sẽ dùng Giá trị đơn, phương pháp tuân theo được tất cả những điều này.</translation>
    </message>
    <message>
      <source>Learn with SVM-IF or f-SVM to see how support vectors become rules.</source>
      <extracomment>views/svm_steps.py</extracomment>
      <translation>Hãy học bằng SVM-IF hoặc f-SVM để xem véc-tơ hỗ trợ trở thành luật ra sao.</translation>
    </message>
    <message>
      <source>Learn with the Automatic method to compare models of different sizes.</source>
      <extracomment>views/candidates.py</extracomment>
      <translation>Hãy học bằng phương pháp Tự động để so sánh các mô hình lớn nhỏ khác nhau.</translation>
    </message>
    <message>
      <source>Learn with the current model's variables and words. Name each as its column.</source>
      <extracomment>docks/knowledge/dock.py</extracomment>
      <translation>Học với các biến và từ của mô hình hiện tại. Hãy đặt tên mỗi biến giống cột của nó.</translation>
    </message>
    <message>
      <source>Learn, Fine-tune and Simplify keep a locked word as it is.</source>
      <extracomment>views/memberships/form.py</extracomment>
      <translation>Học, Tinh chỉnh và Rút gọn đều giữ nguyên từ đã khóa.</translation>
    </message>
    <message>
      <source>Learning around these locks takes over {limit} rules. Unlock some, or use Fine-tune.</source>
      <extracomment>learning/knowledge/carving.py</extracomment>
      <translation>Học quanh các phần đã khóa này cần hơn {limit} luật. Hãy mở khóa bớt, hoặc dùng Tinh chỉnh.</translation>
    </message>
    <message>
      <source>Learning can keep at most {limit} locked rules. Unlock some, or use Fine-tune.</source>
      <extracomment>learning/knowledge/objections.py</extracomment>
      <translation>Việc học chỉ giữ được tối đa {limit} luật đã khóa. Hãy mở khóa bớt, hoặc dùng Tinh chỉnh.</translation>
    </message>
    <message>
      <source>Learning can start only from a type-1 model.</source>
      <extracomment>learning/knowledge/frame.py</extracomment>
      <translation>Việc học chỉ bắt đầu được từ mô hình loại một.</translation>
    </message>
    <message>
      <source>Learning found no pattern that holds on new rows, so every row gets the same answer.</source>
      <extracomment>learning/methods.py</extracomment>
      <translation>Việc học không tìm thấy quy luật nào đúng với dòng mới, nên mọi dòng có cùng kết quả.</translation>
    </message>
    <message>
      <source>Learning from earlier parts of the series, to test the forecast</source>
      <extracomment>jobs/forecast_learning.py</extracomment>
      <translation>Đang học từ các đoạn trước của chuỗi để kiểm thử dự báo</translation>
    </message>
    <message>
      <source>Learning needs at least {count} rows with a value for “{name}”.</source>
      <extracomment>jobs/division.py</extracomment>
      <translation>Việc học cần ít nhất {count} dòng có giá trị của “{name}”.</translation>
    </message>
    <message>
      <source>Learning the rules</source>
      <extracomment>jobs/forecast_learning.py</extracomment>
      <translation>Đang học các luật</translation>
    </message>
    <message>
      <source>Learning was stopped early, so the back-test is short or missing.</source>
      <extracomment>jobs/forecast_learning.py</extracomment>
      <translation>Việc học đã dừng sớm, nên phần thử quá khứ ngắn hoặc không có.</translation>
    </message>
    <message>
      <source>Least fuzziness</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Độ mờ tối thiểu</translation>
    </message>
    <message>
      <source>Leave out</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Bỏ ra</translation>
    </message>
    <message>
      <source>Left foot</source>
      <extracomment>model/sets.py</extracomment>
      <translation>Chân trái</translation>
    </message>
    <message>
      <source>Left lag</source>
      <extracomment>views/memberships/form.py</extracomment>
      <translation>Độ lùi trái</translation>
    </message>
    <message>
      <source>Left top</source>
      <extracomment>model/sets.py</extracomment>
      <translation>Đỉnh trái</translation>
    </message>
    <message>
      <source>Left width</source>
      <extracomment>model/sets.py</extracomment>
      <translation>Độ rộng trái</translation>
    </message>
    <message>
      <source>Less</source>
      <extracomment>docks/kind.py</extracomment>
      <translation>Ít</translation>
    </message>
    <message>
      <source>Let answers move, as a share of their range, by about</source>
      <extracomment>dialogs/simplify.py</extracomment>
      <translation>Cho kết quả xê dịch, so với miền giá trị, khoảng</translation>
    </message>
    <message>
      <source>Let the training error rise by at most</source>
      <extracomment>dialogs/simplify.py</extracomment>
      <translation>Cho sai số huấn luyện tăng tối đa</translation>
    </message>
    <message>
      <source>Level {number}</source>
      <extracomment>model/vocabulary.py</extracomment>
      <translation>Mức {number}</translation>
    </message>
    <message>
      <source>Licence</source>
      <extracomment>dialogs/about.py</extracomment>
      <translation>Giấy phép</translation>
    </message>
    <message>
      <source>Light</source>
      <extracomment>theme.py</extracomment>
      <translation>Sáng</translation>
    </message>
    <message>
      <source>Line {line}: {note}</source>
      <extracomment>formats/model_files/draft.py</extracomment>
      <translation>Dòng {line}: {note}</translation>
    </message>
    <message>
      <source>Linear</source>
      <extracomment>views/forecast/plots.py</extracomment>
      <translation>Tuyến tính</translation>
    </message>
    <message>
      <source>Lock</source>
      <extracomment>docks/rules/commands.py</extracomment>
      <translation>Khóa</translation>
    </message>
    <message>
      <source>Lock Rules</source>
      <extracomment>docks/rules/commands.py</extracomment>
      <translation>Khóa luật</translation>
    </message>
    <message>
      <source>Lock Word</source>
      <extracomment>views/memberships/form.py</extracomment>
      <translation>Khóa từ</translation>
    </message>
    <message>
      <source>Lock or Unlock</source>
      <extracomment>docks/rules/commands.py</extracomment>
      <translation>Khóa hoặc mở khóa</translation>
    </message>
    <message>
      <source>Lock or unlock. Learn, Fine-tune and Simplify keep a locked rule as it is.</source>
      <extracomment>docks/rules/commands.py</extracomment>
      <translation>Khóa hoặc mở khóa. Học, Tinh chỉnh và Rút gọn đều giữ nguyên luật đã khóa.</translation>
    </message>
    <message>
      <source>Locked</source>
      <extracomment>docks/rules/listing.py</extracomment>
      <translation>Đã khóa</translation>
    </message>
    <message>
      <source>Locked rule {number} concludes {value}, which is outside the bounds.</source>
      <extracomment>learning/knowledge/objections.py</extracomment>
      <translation>Luật đã khóa {number} kết luận {value}, nằm ngoài các cận.</translation>
    </message>
    <message>
      <source>Locked rules {first} and {second} go against the direction stated for {name}: rule {first} concludes {higher}, and rule {second} only {lower}.</source>
      <extracomment>learning/knowledge/objections.py</extracomment>
      <translation>Hai luật đã khóa {first} và {second} trái với chiều đã nêu cho {name}: luật {first} kết luận {higher}, còn luật {second} chỉ {lower}.</translation>
    </message>
    <message>
      <source>Logarithm</source>
      <extracomment>series/settings.py</extracomment>
      <translation>Lôgarit</translation>
    </message>
    <message>
      <source>Logic</source>
      <extracomment>main_window.py</extracomment>
      <translation>Suy diễn</translation>
    </message>
    <message>
      <source>Look</source>
      <extracomment>docks/forecast.py</extracomment>
      <translation>Nhìn xa</translation>
    </message>
    <message>
      <source>Looking for simpler rules…</source>
      <extracomment>dialogs/simplify.py</extracomment>
      <translation>Đang tìm các luật đơn giản hơn…</translation>
    </message>
    <message>
      <source>Low</source>
      <extracomment>views/forecast/plots.py</extracomment>
      <translation>Thấp</translation>
    </message>
    <message>
      <source>Lower</source>
      <extracomment>model/vocabulary.py</extracomment>
      <translation>Thấp hơn</translation>
    </message>
    <message>
      <source>Lower it to give this rule less say than the others.</source>
      <extracomment>docks/rules/dialog.py</extracomment>
      <translation>Giảm xuống để luật này ít ảnh hưởng hơn các luật khác.</translation>
    </message>
    <message>
      <source>Lower lags</source>
      <extracomment>views/memberships/form.py</extracomment>
      <translation>Độ lùi tập dưới</translation>
    </message>
    <message>
      <source>Lower top</source>
      <extracomment>views/memberships/form.py</extracomment>
      <translation>Đỉnh tập dưới</translation>
    </message>
    <message>
      <source>Lowest</source>
      <extracomment>model/vocabulary.py</extracomment>
      <translation>Thấp nhất</translation>
    </message>
    <message>
      <source>Lowest value</source>
      <extracomment>views/memberships/form.py</extracomment>
      <translation>Giá trị thấp nhất</translation>
    </message>
    <message>
      <source>Lowish</source>
      <extracomment>model/vocabulary.py</extracomment>
      <translation>Thấp vừa</translation>
    </message>
    <message>
      <source>MAE</source>
      <extracomment>views/forecast/tab.py</extracomment>
      <translation>MAE</translation>
    </message>
    <message>
      <source>MAE is the mean absolute error. NMSE is the mean squared error over the variance.
Direction is how often the rules said rightly whether it would go up or down.</source>
      <extracomment>views/forecast/tab.py</extracomment>
      <translation>MAE là sai số tuyệt đối trung bình. NMSE là sai số bình phương trung bình chia cho phương sai.
Hướng là tỉ lệ lần các luật đoán đúng chiều tăng hay giảm.</translation>
    </message>
    <message>
      <source>MATLAB has no bounded sum. Export a .fll file instead.</source>
      <extracomment>formats/model_files/fis_writing.py</extracomment>
      <translation>MATLAB không có tổng bị chặn. Hãy xuất tệp .fll.</translation>
    </message>
    <message>
      <source>MATLAB model</source>
      <extracomment>formats/exports.py</extracomment>
      <translation>Mô hình MATLAB</translation>
    </message>
    <message>
      <source>MATLAB's figures differ a little from Fuzzyloom's, because it samples an output at only 101 points. To get the same, choose “Match MATLAB's figures” under Logic, or --like-matlab.</source>
      <extracomment>formats/model_files/fis_reading.py</extracomment>
      <translation>Số của MATLAB hơi khác của Fuzzyloom, vì MATLAB chỉ lấy mẫu đầu ra tại 101 điểm. Để có số giống nhau, hãy chọn “Khớp số với MATLAB” ở mục Suy diễn, hoặc --like-matlab.</translation>
    </message>
    <message>
      <source>MATLAB's type-2 models have no classes and no centre-of-sets reduction, and each of their conditions names one plain word.</source>
      <extracomment>formats/model_files/fis_writing.py</extracomment>
      <translation>Mô hình loại hai của MATLAB không có lớp, không có giảm loại bằng tâm các tập, và mỗi điều kiện chỉ nêu một từ đơn.</translation>
    </message>
    <message>
      <source>Made up as an illustration</source>
      <extracomment>views/welcome.py</extracomment>
      <translation>Ví dụ giả định để minh họa</translation>
    </message>
    <message>
      <source>Made with Fuzzyloom {version} on {date}.</source>
      <extracomment>report/content.py</extracomment>
      <translation>Tạo bằng Fuzzyloom {version} ngày {date}.</translation>
    </message>
    <message>
      <source>Make the second model the current one. Undo reverses this.</source>
      <extracomment>views/models.py</extracomment>
      <translation>Lấy mô hình thứ hai làm mô hình hiện tại. Có thể hoàn tác.</translation>
    </message>
    <message>
      <source>Making rules from support vectors</source>
      <extracomment>learning/svm/learner.py</extracomment>
      <translation>Đang tạo luật từ véc-tơ hỗ trợ</translation>
    </message>
    <message>
      <source>Many rows share a time in “{name}”, as if the table held several series. Keep one row for each time, and try again.</source>
      <extracomment>series/history.py</extracomment>
      <translation>Nhiều dòng trùng thời điểm trong “{name}”, như thể bảng chứa nhiều chuỗi. Hãy giữ mỗi thời điểm một dòng rồi thử lại.</translation>
    </message>
    <message>
      <source>Match MATLAB's figures</source>
      <extracomment>docks/logic.py</extracomment>
      <translation>Khớp số với MATLAB</translation>
    </message>
    <message>
      <source>Maximum</source>
      <extracomment>model/system.py</extracomment>
      <translation>Cực đại</translation>
    </message>
    <message>
      <source>Mean error</source>
      <extracomment>views/forecast/plots.py</extracomment>
      <translation>Sai số trung bình</translation>
    </message>
    <message>
      <source>Mean of maximum</source>
      <extracomment>model/variables.py</extracomment>
      <translation>Trung bình các cực đại</translation>
    </message>
    <message>
      <source>Mean square</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Trung bình bình phương</translation>
    </message>
    <message>
      <source>Measure the error and the band on the held-out rows again, with your edits.</source>
      <extracomment>views/accuracy.py</extracomment>
      <translation>Đo lại sai số và dải trên các dòng để riêng, với những chỗ bạn đã sửa.</translation>
    </message>
    <message>
      <source>Measures of</source>
      <extracomment>docks/kind.py</extracomment>
      <translation>Độ đo của</translation>
    </message>
    <message>
      <source>Median candidate</source>
      <extracomment>views/convergence.py</extracomment>
      <translation>Cá thể trung vị</translation>
    </message>
    <message>
      <source>Medium</source>
      <extracomment>model/vocabulary.py</extracomment>
      <translation>Trung bình</translation>
    </message>
    <message>
      <source>Membership</source>
      <extracomment>views/svm_steps.py</extracomment>
      <translation>Độ thuộc</translation>
    </message>
    <message>
      <source>Memberships</source>
      <extracomment>plots/sets.py</extracomment>
      <translation>Hàm thuộc</translation>
    </message>
    <message>
      <source>Merge {other} into {one}</source>
      <extracomment>analysis/checks/words.py</extracomment>
      <translation>Gộp {other} vào {one}</translation>
    </message>
    <message>
      <source>Merged</source>
      <extracomment>views/svm_steps.py</extracomment>
      <translation>Đã gộp</translation>
    </message>
    <message>
      <source>Method</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Phương pháp</translation>
    </message>
    <message>
      <source>Method and settings</source>
      <extracomment>report/method.py</extracomment>
      <translation>Phương pháp và thiết lập</translation>
    </message>
    <message>
      <source>Method used</source>
      <extracomment>report/method.py</extracomment>
      <translation>Phương pháp đã dùng</translation>
    </message>
    <message>
      <source>Mild</source>
      <extracomment>model/designs.py</extracomment>
      <translation>Mát</translation>
    </message>
    <message>
      <source>Minimum</source>
      <extracomment>model/system.py</extracomment>
      <translation>Cực tiểu</translation>
    </message>
    <message>
      <source>Minimum cuts a word off at the rule's strength. Product shrinks it.</source>
      <extracomment>docks/logic.py</extracomment>
      <translation>Cực tiểu cắt ngọn từ ở độ mạnh của luật. Tích thu nhỏ từ đó.</translation>
    </message>
    <message>
      <source>Model size</source>
      <extracomment>views/accuracy.py</extracomment>
      <translation>Cỡ mô hình</translation>
    </message>
    <message>
      <source>Models</source>
      <extracomment>workspace.py</extracomment>
      <translation>Mô hình</translation>
    </message>
    <message>
      <source>Models that could not keep to the directions were left out ({count}). It helps if each word meets its neighbours, and the outer ones stay true to the ends of the range.</source>
      <extracomment>learning/knowledge/honouring.py</extracomment>
      <translation>Các mô hình không theo được chiều đã nêu bị bỏ ra ({count}). Nên để mỗi từ chạm tới từ kề, và các từ ngoài cùng vẫn đúng tới hai đầu miền giá trị.</translation>
    </message>
    <message>
      <source>Monday</source>
      <extracomment>series/wording.py</extracomment>
      <translation>Thứ Hai</translation>
    </message>
    <message>
      <source>Month first: it is {date}</source>
      <extracomment>data/conventions.py</extracomment>
      <translation>Tháng đứng trước: đó là {date}</translation>
    </message>
    <message>
      <source>More</source>
      <extracomment>docks/kind.py</extracomment>
      <translation>Khá</translation>
    </message>
    <message>
      <source>More hedges make finer steps: “very true”, “more very true”.</source>
      <extracomment>docks/kind.py</extracomment>
      <translation>Càng nhiều gia tử, các mức càng mịn: “rất đúng”, “khá rất đúng”.</translation>
    </message>
    <message>
      <source>More repairs of the same kinds: {count}.</source>
      <extracomment>formats/model_files/draft.py</extracomment>
      <translation>Số chỗ sửa khác cùng loại: {count}.</translation>
    </message>
    <message>
      <source>More settings</source>
      <extracomment>widgets/form.py</extracomment>
      <translation>Thiết lập khác</translation>
    </message>
    <message>
      <source>More {what} will show as you fix these.</source>
      <extracomment>analysis/checks/report.py</extracomment>
      <translation>Khi bạn sửa xong những mục này, các {what} khác sẽ hiện ra.</translation>
    </message>
    <message>
      <source>Morning</source>
      <extracomment>series/wording.py</extracomment>
      <translation>Sáng</translation>
    </message>
    <message>
      <source>Most accurate</source>
      <extracomment>views/candidates.py</extracomment>
      <translation>Chính xác nhất</translation>
    </message>
    <message>
      <source>Most clusters</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Số cụm tối đa</translation>
    </message>
    <message>
      <source>Most fuzziness</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Độ mờ tối đa</translation>
    </message>
    <message>
      <source>Most rules</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Số luật tối đa</translation>
    </message>
    <message>
      <source>Most similarity</source>
      <extracomment>learning/svm/settings.py</extracomment>
      <translation>Ngưỡng tương tự</translation>
    </message>
    <message>
      <source>Mostly because of rule {rule} ({share}): {reason}.</source>
      <extracomment>analysis/reasons.py</extracomment>
      <translation>Chủ yếu do luật {rule} ({share}): {reason}.</translation>
    </message>
    <message>
      <source>Move Word</source>
      <extracomment>views/memberships/form.py</extracomment>
      <translation>Dời từ</translation>
    </message>
    <message>
      <source>Mutation</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Đột biến</translation>
    </message>
    <message>
      <source>N&amp;ext Panel</source>
      <extracomment>keyboard.py</extracomment>
      <translation>&amp;Mục sau</translation>
    </message>
    <message>
      <source>NMSE</source>
      <extracomment>views/forecast/tab.py</extracomment>
      <translation>NMSE</translation>
    </message>
    <message>
      <source>NOAA National Weather Service (public domain)</source>
      <extracomment>__init__.py</extracomment>
      <translation>NOAA National Weather Service (phạm vi công cộng)</translation>
    </message>
    <message>
      <source>Name</source>
      <extracomment>views/memberships/form.py</extracomment>
      <translation>Tên</translation>
    </message>
    <message>
      <source>Neighbouring words are alike by up to:</source>
      <extracomment>docks/checks.py</extracomment>
      <translation>Các từ kề nhau giống nhau tới:</translation>
    </message>
    <message>
      <source>Neighbours follow</source>
      <extracomment>views/memberships/tab.py</extracomment>
      <translation>Từ kề dời theo</translation>
    </message>
    <message>
      <source>New input</source>
      <extracomment>views/memberships/tab.py</extracomment>
      <translation>Đầu vào mới</translation>
    </message>
    <message>
      <source>New output</source>
      <extracomment>views/memberships/tab.py</extracomment>
      <translation>Đầu ra mới</translation>
    </message>
    <message>
      <source>New word</source>
      <extracomment>views/memberships/tab.py</extracomment>
      <translation>Từ mới</translation>
    </message>
    <message>
      <source>Nguyễn Đức Hiển (Huế, 2019): readable rules from support vector machines, and their use in forecasting.</source>
      <extracomment>dialogs/about.py</extracomment>
      <translation>Nguyễn Đức Hiển (Huế, 2019): trích xuất luật dễ đọc từ máy học véc-tơ hỗ trợ và dùng chúng để dự báo.</translation>
    </message>
    <message>
      <source>Night</source>
      <extracomment>series/wording.py</extracomment>
      <translation>Đêm</translation>
    </message>
    <message>
      <source>No</source>
      <extracomment>series/settings.py</extracomment>
      <translation>Không</translation>
    </message>
    <message>
      <source>No column can be used to predict “{name}”. An input must hold numbers or categories that vary.</source>
      <extracomment>data/dataset.py</extracomment>
      <translation>Không cột nào dùng được để dự đoán “{name}”. Đầu vào phải chứa số hoặc hạng mục có thay đổi.</translation>
    </message>
    <message>
      <source>No conclusion</source>
      <extracomment>docks/rules/menus.py</extracomment>
      <translation>Không kết luận</translation>
    </message>
    <message>
      <source>No data needed: name the variables, drag the words, fill in the rules.</source>
      <extracomment>views/welcome.py</extracomment>
      <translation>Không cần dữ liệu: đặt tên biến, kéo các từ, điền các luật.</translation>
    </message>
    <message>
      <source>No gaps, conflicts or unused words were found.</source>
      <extracomment>docks/checks.py</extracomment>
      <translation>Không thấy chỗ hở, mâu thuẫn hay từ không dùng.</translation>
    </message>
    <message>
      <source>No model came within the tolerance of {tolerance}, so this is the most accurate one.</source>
      <extracomment>learning/svm/learner.py</extracomment>
      <translation>Không mô hình nào đạt dung sai {tolerance}, nên đây là mô hình chính xác nhất.</translation>
    </message>
    <message>
      <source>No other rule applies here.</source>
      <extracomment>analysis/reasons.py</extracomment>
      <translation>Không luật nào khác áp dụng ở đây.</translation>
    </message>
    <message>
      <source>No row is flagged.</source>
      <extracomment>formats/model_files/flattening.py</extracomment>
      <translation>Không dòng nào được đánh dấu.</translation>
    </message>
    <message>
      <source>No row lies inside the words, so there are no rules. Raise “Outer reach (gamma)”.</source>
      <extracomment>learning/fcm_ga/learner.py</extracomment>
      <translation>Không dòng nào nằm trong các từ, nên không có luật. Hãy tăng “Độ vươn (gamma)”.</translation>
    </message>
    <message>
      <source>No row of names was found, so the columns are numbered.</source>
      <extracomment>data/layout.py</extracomment>
      <translation>Không thấy dòng tên, nên các cột được đánh số.</translation>
    </message>
    <message>
      <source>No rows were held out, so these rules have not been tested on unseen rows.</source>
      <extracomment>jobs/summary.py</extracomment>
      <translation>Không dòng nào được để riêng, nên các luật này chưa được kiểm thử trên dòng chưa gặp.</translation>
    </message>
    <message>
      <source>No rule covers {place}.</source>
      <extracomment>analysis/checks/gaps.py</extracomment>
      <translation>Không luật nào phủ {place}.</translation>
    </message>
    <message>
      <source>No rule fires</source>
      <extracomment>plots/surface.py</extracomment>
      <translation>Không luật nào kích hoạt</translation>
    </message>
    <message>
      <source>No rule fires for these inputs. Add one, or look at Checks.</source>
      <extracomment>views/try_it/diagram.py</extracomment>
      <translation>Không luật nào kích hoạt với các đầu vào này. Hãy thêm luật, hoặc xem mục Rà soát.</translation>
    </message>
    <message>
      <source>No rule fires here.</source>
      <extracomment>plots/surface.py</extracomment>
      <translation>Ở đây không luật nào kích hoạt.</translation>
    </message>
    <message>
      <source>No rule for {name} covers these values.</source>
      <extracomment>analysis/reasons.py</extracomment>
      <translation>Không luật nào cho {name} phủ các giá trị này.</translation>
    </message>
    <message>
      <source>No rule for {outputs} covers {place}.</source>
      <extracomment>analysis/checks/gaps.py</extracomment>
      <translation>Không luật nào cho {outputs} phủ {place}.</translation>
    </message>
    <message>
      <source>No rule gives an answer for {outputs}.</source>
      <extracomment>analysis/checks/gaps.py</extracomment>
      <translation>Không luật nào cho kết quả của {outputs}.</translation>
    </message>
    <message>
      <source>No rule has a condition on this input, so it keeps no sets.</source>
      <extracomment>views/svm_steps.py</extracomment>
      <translation>Không luật nào có điều kiện về đầu vào này, nên nó không giữ tập nào.</translation>
    </message>
    <message>
      <source>No rule says that it is {word}.</source>
      <extracomment>analysis/checks/reach.py</extracomment>
      <translation>Không luật nào nói nó là {word}.</translation>
    </message>
    <message>
      <source>No rule says that {name} is {words}.</source>
      <extracomment>analysis/checks/reach.py</extracomment>
      <translation>Không luật nào nói {name} là {words}.</translation>
    </message>
    <message>
      <source>No rule uses these words, so moving them changes no answer.</source>
      <extracomment>views/memberships/form.py</extracomment>
      <translation>Không luật nào dùng các từ này, nên dời chúng không làm đổi kết quả.</translation>
    </message>
    <message>
      <source>No rule uses {name} {words}.</source>
      <extracomment>analysis/checks/words.py</extracomment>
      <translation>Không luật nào dùng {name} {words}.</translation>
    </message>
    <message>
      <source>No rules were found that keep to the stated directions with these words and locked rules. Unlock some, or use words that meet their neighbours.</source>
      <extracomment>learning/knowledge/honouring.py</extracomment>
      <translation>Không tìm được luật nào theo đúng các chiều đã nêu với các từ và luật đã khóa này. Hãy mở khóa bớt, hoặc dùng các từ chạm tới từ kề.</translation>
    </message>
    <message>
      <source>No season.</source>
      <extracomment>series/telling.py</extracomment>
      <translation>Không có mùa.</translation>
    </message>
    <message>
      <source>No training row lies there.</source>
      <extracomment>analysis/checks/gaps.py</extracomment>
      <translation>Không có dòng huấn luyện nào ở đó.</translation>
    </message>
    <message>
      <source>None</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Không có</translation>
    </message>
    <message>
      <source>None of your inputs is among the columns to learn from. Name them as the table does: {names}.</source>
      <extracomment>learning/knowledge/frame.py</extracomment>
      <translation>Không đầu vào nào của bạn thuộc các cột dùng để học. Hãy đặt tên giống trong bảng: {names}.</translation>
    </message>
    <message>
      <source>Not</source>
      <extracomment>docks/rules/menus.py</extracomment>
      <translation>Không</translation>
    </message>
    <message>
      <source>Not in effect yet. Line {line}: {problem}</source>
      <extracomment>docks/rules/editor.py</extracomment>
      <translation>Chưa có hiệu lực. Dòng {line}: {problem}</translation>
    </message>
    <message>
      <source>Not used</source>
      <extracomment>report/content.py</extracomment>
      <translation>Không dùng</translation>
    </message>
    <message>
      <source>Notes on the Imported Model</source>
      <extracomment>dialogs/imported.py</extracomment>
      <translation>Ghi chú về mô hình vừa nhập</translation>
    </message>
    <message>
      <source>Nothing can be simplified within that tolerance.</source>
      <extracomment>dialogs/simplify.py</extracomment>
      <translation>Không rút gọn được gì với dung sai đó.</translation>
    </message>
    <message>
      <source>Nothing can both rise and fall with “{name}”.</source>
      <extracomment>learning/knowledge/objections.py</extracomment>
      <translation>Không gì có thể vừa tăng vừa giảm theo “{name}”.</translation>
    </message>
    <message>
      <source>Nothing is lost, but a model of this size may not fit a board as small as an Arduino Uno.</source>
      <extracomment>formats/code/c.py</extracomment>
      <translation>Không mất gì, nhưng mô hình cỡ này có thể không vừa bo mạch nhỏ như Arduino Uno.</translation>
    </message>
    <message>
      <source>Nothing is lost, but each row takes {count} formulas, so thousands of rows will be slow.</source>
      <extracomment>formats/workbook/__init__.py</extracomment>
      <translation>Không mất gì, nhưng mỗi dòng cần {count} công thức, nên hàng nghìn dòng sẽ chạy chậm.</translation>
    </message>
    <message>
      <source>Nothing was pasted. Line {line}: {problem}</source>
      <extracomment>docks/rules/commands.py</extracomment>
      <translation>Chưa dán được gì. Dòng {line}: {problem}</translation>
    </message>
    <message>
      <source>Nothing yet</source>
      <extracomment>actions.py</extracomment>
      <translation>Chưa có</translation>
    </message>
    <message>
      <source>Number</source>
      <extracomment>data/options.py</extracomment>
      <translation>Số</translation>
    </message>
    <message>
      <source>Numbers</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Số</translation>
    </message>
    <message>
      <source>OFF</source>
      <extracomment>formats/rule_text/keywords.py</extracomment>
      <translation>TẮT</translation>
    </message>
    <message>
      <source>OR</source>
      <extracomment>docks/rules/listing.py</extracomment>
      <translation>HOẶC</translation>
    </message>
    <message>
      <source>OR is</source>
      <extracomment>docks/logic.py</extracomment>
      <translation>HOẶC là</translation>
    </message>
    <message>
      <source>Old Macintosh</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Macintosh cũ</translation>
    </message>
    <message>
      <source>On</source>
      <extracomment>formats/rule_text/rows.py</extracomment>
      <translation>Bật</translation>
    </message>
    <message>
      <source>On the held-out rows, type-1 is off by {first} and type-2 by {second}.</source>
      <extracomment>jobs/summary.py</extracomment>
      <translation>Trên các dòng để riêng, loại một lệch {first} còn loại hai lệch {second}.</translation>
    </message>
    <message>
      <source>On the rows learned from, as rules are added</source>
      <extracomment>views/convergence.py</extracomment>
      <translation>Trên các dòng huấn luyện, khi thêm dần luật</translation>
    </message>
    <message>
      <source>Once there are rules, choose here how they are combined.</source>
      <extracomment>docks/logic.py</extracomment>
      <translation>Khi đã có luật, hãy chọn ở đây cách kết hợp chúng.</translation>
    </message>
    <message>
      <source>Once there are rules, their gaps and conflicts are listed here.</source>
      <extracomment>docks/checks.py</extracomment>
      <translation>Khi đã có luật, các chỗ hở và mâu thuẫn sẽ hiện ở đây.</translation>
    </message>
    <message>
      <source>One training row lies there.</source>
      <extracomment>analysis/checks/gaps.py</extracomment>
      <translation>Có một dòng huấn luyện ở đó.</translation>
    </message>
    <message>
      <source>Only a class can be partly sure. To weaken this rule, end it with WITH weight 0.5.</source>
      <extracomment>formats/rule_text/clauses.py</extracomment>
      <translation>Chỉ lớp mới có độ chắc chắn. Để làm yếu luật này, hãy thêm VỚI trọng số 0.5 vào cuối.</translation>
    </message>
    <message>
      <source>Only in “{name}” ({count:,}):</source>
      <extracomment>views/models.py</extracomment>
      <translation>Chỉ có trong “{name}” ({count:,}):</translation>
    </message>
    <message>
      <source>Only the first function block was read.</source>
      <extracomment>formats/model_files/fcl_reading.py</extracomment>
      <translation>Chỉ khối hàm đầu tiên được đọc.</translation>
    </message>
    <message>
      <source>Only the first {shown:,} of {count:,} rules are listed.</source>
      <extracomment>report/content.py</extracomment>
      <translation>Chỉ liệt kê {shown:,} luật đầu trong {count:,} luật.</translation>
    </message>
    <message>
      <source>Only the rules of the forecast are written. Other programs must work out their inputs from the series, and turn their answer into a forecast.</source>
      <extracomment>formats/model_files/flattening.py</extracomment>
      <translation>Chỉ các luật của dự báo được ghi ra. Chương trình khác phải tự tính đầu vào của luật từ chuỗi, và đổi kết quả của luật thành dự báo.</translation>
    </message>
    <message>
      <source>Open</source>
      <extracomment>commands.py</extracomment>
      <translation>Mở</translation>
    </message>
    <message>
      <source>Open &amp;Recent</source>
      <extracomment>actions.py</extracomment>
      <translation>Mở &amp;gần đây</translation>
    </message>
    <message>
      <source>Open a table or a project</source>
      <extracomment>actions.py</extracomment>
      <translation>Mở một bảng hoặc dự án</translation>
    </message>
    <message>
      <source>Open a table or project…</source>
      <extracomment>views/welcome.py</extracomment>
      <translation>Mở bảng hoặc dự án…</translation>
    </message>
    <message>
      <source>Open a table to see its rows.</source>
      <extracomment>views/table.py</extracomment>
      <translation>Hãy mở một bảng để xem các dòng.</translation>
    </message>
    <message>
      <source>Operators</source>
      <extracomment>docks/logic.py</extracomment>
      <translation>Toán tử</translation>
    </message>
    <message>
      <source>Optional. How FCM + GA finds words such as Low and High, by clustering each column.</source>
      <extracomment>docks/fcm.py</extracomment>
      <translation>Không bắt buộc. Cách FCM + GA phân cụm từng cột để tìm các từ như Thấp và Cao.</translation>
    </message>
    <message>
      <source>Optional. How the genetic algorithm of FCM + GA searches for the best words.</source>
      <extracomment>docks/ga.py</extracomment>
      <translation>Không bắt buộc. Cách giải thuật di truyền của FCM + GA tìm các từ tốt nhất.</translation>
    </message>
    <message>
      <source>Optional. How the support-vector machine finds rules.</source>
      <extracomment>docks/svm.py</extracomment>
      <translation>Không bắt buộc. Cách máy học véc-tơ hỗ trợ tìm luật.</translation>
    </message>
    <message>
      <source>Or try an example</source>
      <extracomment>views/welcome.py</extracomment>
      <translation>Hoặc thử một ví dụ</translation>
    </message>
    <message>
      <source>Other</source>
      <extracomment>data/dataset.py</extracomment>
      <translation>Khác</translation>
    </message>
    <message>
      <source>Other programs must be given “{name}” as a number: {codes}.</source>
      <extracomment>formats/model_files/flattening.py</extracomment>
      <translation>Các chương trình khác phải nhận “{name}” dưới dạng số: {codes}.</translation>
    </message>
    <message>
      <source>Other programs will show simpler names, such as {names}. Fuzzyloom reads yours back.</source>
      <extracomment>formats/model_files/naming.py</extracomment>
      <translation>Các chương trình khác sẽ hiện tên đơn giản hơn, như {names}. Fuzzyloom vẫn đọc lại được tên của bạn.</translation>
    </message>
    <message>
      <source>Other settings of learning</source>
      <extracomment>report/method.py</extracomment>
      <translation>Các thiết lập học khác</translation>
    </message>
    <message>
      <source>Outer reach (gamma)</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Độ vươn (gamma)</translation>
    </message>
    <message>
      <source>Output</source>
      <extracomment>docks/logic.py</extracomment>
      <translation>Đầu ra</translation>
    </message>
    <message>
      <source>Output to explain</source>
      <extracomment>views/try_it/tab.py</extracomment>
      <translation>Đầu ra cần giải thích</translation>
    </message>
    <message>
      <source>Outside their ranges these inputs are not held at the edge, so answers differ: {names}.</source>
      <extracomment>formats/model_files/flattening.py</extracomment>
      <translation>Khi ra ngoài miền, các đầu vào này không được giữ ở biên nên kết quả sẽ khác: {names}.</translation>
    </message>
    <message>
      <source>PLCs differ. Run the file's self-test on yours before you rely on it.</source>
      <extracomment>formats/code/structured_text.py</extracomment>
      <translation>Mỗi PLC một khác. Hãy chạy phần tự kiểm thử của tệp trên PLC của bạn trước khi dùng.</translation>
    </message>
    <message>
      <source>PNG image</source>
      <extracomment>plots/plot.py</extracomment>
      <translation>Hình PNG</translation>
    </message>
    <message>
      <source>Pages</source>
      <extracomment>dialogs/manual.py</extracomment>
      <translation>Các trang</translation>
    </message>
    <message>
      <source>Paste Rules</source>
      <extracomment>docks/rules/commands.py</extracomment>
      <translation>Dán luật</translation>
    </message>
    <message>
      <source>Paste as a New &amp;Table</source>
      <extracomment>actions.py</extracomment>
      <translation>Dán thành &amp;bảng mới</translation>
    </message>
    <message>
      <source>Paste from a Spreadsheet</source>
      <extracomment>docks/rules/commands.py</extracomment>
      <translation>Dán từ bảng tính</translation>
    </message>
    <message>
      <source>Pasted cells</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Các ô đã dán</translation>
    </message>
    <message>
      <source>Peak</source>
      <extracomment>model/sets.py</extracomment>
      <translation>Đỉnh</translation>
    </message>
    <message>
      <source>Penguin body mass</source>
      <extracomment>__init__.py</extracomment>
      <translation>Chim cánh cụt</translation>
    </message>
    <message>
      <source>Phan Anh Phong (Hanoi, 2012): rules from fuzzy clustering and a genetic algorithm, and type-2 fuzzy systems with hedge algebras.</source>
      <extracomment>dialogs/about.py</extracomment>
      <translation>Phan Anh Phong (Hà Nội, 2012): xây dựng luật bằng phân cụm mờ và giải thuật di truyền; hệ mờ loại hai đại số gia tử.</translation>
    </message>
    <message>
      <source>Phase 2: type-2</source>
      <extracomment>views/convergence.py</extracomment>
      <translation>Pha 2: loại hai</translation>
    </message>
    <message>
      <source>Pi</source>
      <extracomment>model/sets.py</extracomment>
      <translation>Pi</translation>
    </message>
    <message>
      <source>Plain values</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Giá trị đơn</translation>
    </message>
    <message>
      <source>Point: 1.5</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Dấu chấm: 1.5</translation>
    </message>
    <message>
      <source>Points</source>
      <extracomment>model/sets.py</extracomment>
      <translation>Các điểm</translation>
    </message>
    <message>
      <source>Population</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Cỡ quần thể</translation>
    </message>
    <message>
      <source>Possibly</source>
      <extracomment>docks/kind.py</extracomment>
      <translation>Có thể</translation>
    </message>
    <message>
      <source>Pre&amp;vious Panel</source>
      <extracomment>keyboard.py</extracomment>
      <translation>Mụ&amp;c trước</translation>
    </message>
    <message>
      <source>Predict</source>
      <extracomment>docks/data.py</extracomment>
      <translation>Dự đoán</translation>
    </message>
    <message>
      <source>Predict Pasted &amp;Rows</source>
      <extracomment>actions.py</extracomment>
      <translation>Dự đoán các dòng &amp;vừa dán</translation>
    </message>
    <message>
      <source>Predict body mass from the species, sex and size of 344 penguins.</source>
      <extracomment>__init__.py</extracomment>
      <translation>Dự đoán cân nặng từ loài, giới tính và kích thước của 344 con.</translation>
    </message>
    <message>
      <source>Predict miles per gallon from the engine, weight and year of 392 cars.</source>
      <extracomment>__init__.py</extracomment>
      <translation>Dự đoán số dặm mỗi gallon từ động cơ, trọng lượng và đời của 392 xe.</translation>
    </message>
    <message>
      <source>Predict the change since the last step, since a season ago, or both, in place of the value. This lets a growing series leave its past range.</source>
      <extracomment>series/settings.py</extracomment>
      <translation>Dự đoán mức thay đổi so với bước trước, mùa trước, hoặc cả hai, thay cho chính giá trị. Nhờ đó chuỗi đang tăng có thể vượt khỏi miền trong quá khứ.</translation>
    </message>
    <message>
      <source>Predict the rows of another file</source>
      <extracomment>actions.py</extracomment>
      <translation>Dự đoán các dòng của một tệp khác</translation>
    </message>
    <message>
      <source>Predict the strength of concrete from its mix and age, with 1,030 lab tests.</source>
      <extracomment>__init__.py</extracomment>
      <translation>Dự đoán cường độ bê tông từ cấp phối và tuổi, qua 1 030 mẫu thử.</translation>
    </message>
    <message>
      <source>Predicted</source>
      <extracomment>plots/fit.py</extracomment>
      <translation>Dự đoán</translation>
    </message>
    <message>
      <source>Predicted against actual</source>
      <extracomment>report/content.py</extracomment>
      <translation>Dự đoán so với thực tế</translation>
    </message>
    <message>
      <source>Predicted {name}</source>
      <extracomment>views/errors.py</extracomment>
      <translation>{name} dự đoán</translation>
    </message>
    <message>
      <source>Predicting</source>
      <extracomment>inference/predictor.py</extracomment>
      <translation>Đang dự đoán</translation>
    </message>
    <message>
      <source>Predictions</source>
      <extracomment>views/predictions.py</extracomment>
      <translation>Dự đoán</translation>
    </message>
    <message>
      <source>Predictions come with no band: working one out takes {count} rows to learn from.</source>
      <extracomment>jobs/learning.py</extracomment>
      <translation>Kết quả dự đoán không có dải: cần {count} dòng huấn luyện mới tính được.</translation>
    </message>
    <message>
      <source>Preparing the rows</source>
      <extracomment>data/dataset.py</extracomment>
      <translation>Đang chuẩn bị các dòng</translation>
    </message>
    <message>
      <source>Preset</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Chế độ</translation>
    </message>
    <message>
      <source>Press Learn to find words such as Low and High for each column.</source>
      <extracomment>views/memberships/tab.py</extracomment>
      <translation>Nhấn Học để tìm các từ như Thấp và Cao cho mỗi cột.</translation>
    </message>
    <message>
      <source>Press Learn to see how well rules predict this table.</source>
      <extracomment>views/accuracy.py</extracomment>
      <translation>Nhấn Học để xem các luật dự đoán bảng này tốt đến đâu.</translation>
    </message>
    <message>
      <source>Press Learn, and the rules will appear here.</source>
      <extracomment>docks/rules/dock.py</extracomment>
      <translation>Nhấn Học, các luật sẽ hiện ở đây.</translation>
    </message>
    <message>
      <source>Press Learn, and watch here as the error falls.</source>
      <extracomment>views/convergence.py</extracomment>
      <translation>Nhấn Học và xem sai số giảm dần ở đây.</translation>
    </message>
    <message>
      <source>Press Predict and choose a file of new rows.</source>
      <extracomment>views/predictions.py</extracomment>
      <translation>Nhấn Dự đoán và chọn tệp chứa các dòng mới.</translation>
    </message>
    <message>
      <source>Probabilistic sum</source>
      <extracomment>model/system.py</extracomment>
      <translation>Tổng xác suất</translation>
    </message>
    <message>
      <source>Product</source>
      <extracomment>model/system.py</extracomment>
      <translation>Tích</translation>
    </message>
    <message>
      <source>Product gives smoother answers.</source>
      <extracomment>docks/logic.py</extracomment>
      <translation>Tích cho kết quả mượt hơn.</translation>
    </message>
    <message>
      <source>Product of sigmoids</source>
      <extracomment>model/sets.py</extracomment>
      <translation>Tích hai sigmoid</translation>
    </message>
    <message>
      <source>Progress</source>
      <extracomment>status.py</extracomment>
      <translation>Tiến độ</translation>
    </message>
    <message>
      <source>Published</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Theo luận án</translation>
    </message>
    <message>
      <source>Python file</source>
      <extracomment>formats/exports.py</extracomment>
      <translation>Tệp Python</translation>
    </message>
    <message>
      <source>Q1</source>
      <extracomment>series/wording.py</extracomment>
      <translation>Quý 1</translation>
    </message>
    <message>
      <source>Q2</source>
      <extracomment>series/wording.py</extracomment>
      <translation>Quý 2</translation>
    </message>
    <message>
      <source>Q3</source>
      <extracomment>series/wording.py</extracomment>
      <translation>Quý 3</translation>
    </message>
    <message>
      <source>Q4</source>
      <extracomment>series/wording.py</extracomment>
      <translation>Quý 4</translation>
    </message>
    <message>
      <source>Raise it for fewer and shorter rules that are less exact.</source>
      <extracomment>dialogs/simplify.py</extracomment>
      <translation>Tăng lên để luật ít và ngắn hơn, nhưng kém chính xác hơn.</translation>
    </message>
    <message>
      <source>Raise it to allow a model that is more exact but longer to read.</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Tăng lên để cho phép mô hình chính xác hơn nhưng dài hơn.</translation>
    </message>
    <message>
      <source>Raise it to allow more words, and so finer but more rules.</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Tăng lên để cho phép nhiều từ hơn: luật chi tiết hơn nhưng nhiều hơn.</translation>
    </message>
    <message>
      <source>Raise it to give every variable more words.</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Tăng lên để mọi biến có nhiều từ hơn.</translation>
    </message>
    <message>
      <source>Raise it to let words gather where the data is dense.</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Tăng lên để các từ tụ về nơi dữ liệu dày.</translation>
    </message>
    <message>
      <source>Raise it to rule out sharply divided clusters.</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Tăng lên để loại các cụm phân chia quá rạch ròi.</translation>
    </message>
    <message>
      <source>Raise it to sort the past into that many kinds of situation, each with rules of its own.</source>
      <extracomment>series/settings.py</extracomment>
      <translation>Tăng lên để chia quá khứ thành chừng ấy kiểu tình huống, mỗi kiểu có luật riêng.</translation>
    </message>
    <message>
      <source>Raise it to stretch the outer words further past the data.</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Tăng lên để các từ ngoài cùng vươn xa hơn ra ngoài dữ liệu.</translation>
    </message>
    <message>
      <source>Random</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Ngẫu nhiên</translation>
    </message>
    <message>
      <source>Range</source>
      <extracomment>views/memberships/form.py</extracomment>
      <translation>Miền</translation>
    </message>
    <message>
      <source>Read as categories, with a word for each value: {names}.</source>
      <extracomment>views/table.py</extracomment>
      <translation>Được đọc là hạng mục, mỗi giá trị một từ: {names}.</translation>
    </message>
    <message>
      <source>Readability</source>
      <extracomment>docks/checks.py</extracomment>
      <translation>Độ dễ đọc</translation>
    </message>
    <message>
      <source>Readable</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Dễ đọc</translation>
    </message>
    <message>
      <source>Readable fuzzy rules from tables.</source>
      <extracomment>dialogs/about.py</extracomment>
      <translation>Luật mờ dễ đọc từ bảng dữ liệu.</translation>
    </message>
    <message>
      <source>Readable keeps the rules few and checks them on rows set aside. Published follows the thesis, and can give thousands of rules.</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Dễ đọc giữ cho số luật ít và kiểm chứng chúng trên các dòng không dùng để học. Theo luận án làm đúng như đã công bố, và có thể cho hàng nghìn luật.</translation>
    </message>
    <message>
      <source>Reading the model</source>
      <extracomment>formats/model_files/draft.py</extracomment>
      <translation>Đang đọc mô hình</translation>
    </message>
    <message>
      <source>Reading the rules</source>
      <extracomment>formats/rule_text/reading.py</extracomment>
      <translation>Đang đọc các luật</translation>
    </message>
    <message>
      <source>Reading “{file}”</source>
      <extracomment>data/limits.py</extracomment>
      <translation>Đang đọc “{file}”</translation>
    </message>
    <message>
      <source>Recent</source>
      <extracomment>views/welcome.py</extracomment>
      <translation>Gần đây</translation>
    </message>
    <message>
      <source>Recommended: the simplest that is as good as the best</source>
      <extracomment>views/candidates.py</extracomment>
      <translation>Nên dùng: mô hình đơn giản nhất mà tốt ngang mô hình tốt nhất</translation>
    </message>
    <message>
      <source>Redo</source>
      <extracomment>actions.py</extracomment>
      <translation>Làm lại</translation>
    </message>
    <message>
      <source>Reduce by</source>
      <extracomment>docks/kind.py</extracomment>
      <translation>Giảm loại bằng</translation>
    </message>
    <message>
      <source>Regions</source>
      <extracomment>series/settings.py</extracomment>
      <translation>Số vùng</translation>
    </message>
    <message>
      <source>Regions were cut to {count}, so that each has rows enough to learn from.</source>
      <extracomment>jobs/forecast_learning.py</extracomment>
      <translation>Số vùng được giảm còn {count}, để mỗi vùng có đủ dòng mà học.</translation>
    </message>
    <message>
      <source>Regions: {count}.</source>
      <extracomment>series/telling.py</extracomment>
      <translation>Số vùng: {count}.</translation>
    </message>
    <message>
      <source>Remove</source>
      <extracomment>views/memberships/form.py</extracomment>
      <translation>Xóa</translation>
    </message>
    <message>
      <source>Remove This Variable</source>
      <extracomment>views/memberships/tab.py</extracomment>
      <translation>Xóa biến này</translation>
    </message>
    <message>
      <source>Remove Variable</source>
      <extracomment>views/memberships/tab.py</extracomment>
      <translation>Xóa biến</translation>
    </message>
    <message>
      <source>Remove Word</source>
      <extracomment>views/memberships/form.py</extracomment>
      <translation>Xóa từ</translation>
    </message>
    <message>
      <source>Remove the second model from the project.</source>
      <extracomment>views/models.py</extracomment>
      <translation>Xóa mô hình thứ hai khỏi dự án.</translation>
    </message>
    <message>
      <source>Remove this fact</source>
      <extracomment>docks/knowledge/facts.py</extracomment>
      <translation>Xóa điều này</translation>
    </message>
    <message>
      <source>Remove this word, and the rules that need it.</source>
      <extracomment>views/memberships/form.py</extracomment>
      <translation>Xóa từ này và các luật cần đến nó.</translation>
    </message>
    <message>
      <source>Remove {words}</source>
      <extracomment>analysis/checks/words.py</extracomment>
      <translation>Xóa {words}</translation>
    </message>
    <message>
      <source>Rename Variable</source>
      <extracomment>views/memberships/form.py</extracomment>
      <translation>Đổi tên biến</translation>
    </message>
    <message>
      <source>Rename Word</source>
      <extracomment>views/memberships/form.py</extracomment>
      <translation>Đổi tên từ</translation>
    </message>
    <message>
      <source>Replace</source>
      <extracomment>dialogs/asking.py</extracomment>
      <translation>Thay thế</translation>
    </message>
    <message>
      <source>Replace this variable's words with evenly spaced ones.</source>
      <extracomment>views/memberships/tab.py</extracomment>
      <translation>Thay các từ của biến này bằng các từ cách đều nhau.</translation>
    </message>
    <message>
      <source>Report</source>
      <extracomment>report/entries.py</extracomment>
      <translation>Báo cáo</translation>
    </message>
    <message>
      <source>Report as a web page</source>
      <extracomment>report/entries.py</extracomment>
      <translation>Báo cáo dạng trang web</translation>
    </message>
    <message>
      <source>Restore</source>
      <extracomment>recovery.py</extracomment>
      <translation>Khôi phục</translation>
    </message>
    <message>
      <source>Result</source>
      <extracomment>report/content.py</extracomment>
      <translation>Kết quả</translation>
    </message>
    <message>
      <source>Right foot</source>
      <extracomment>model/sets.py</extracomment>
      <translation>Chân phải</translation>
    </message>
    <message>
      <source>Right lag</source>
      <extracomment>views/memberships/form.py</extracomment>
      <translation>Độ lùi phải</translation>
    </message>
    <message>
      <source>Right on {figure} of the {rows} latest rows, which learning never saw.</source>
      <extracomment>analysis/verdict.py</extracomment>
      <translation>Đúng {figure} trên {rows} dòng mới nhất, chưa gặp khi học.</translation>
    </message>
    <message>
      <source>Right on {figure} of {rows} rows that learning never saw.</source>
      <extracomment>analysis/verdict.py</extracomment>
      <translation>Đúng {figure} trên {rows} dòng chưa gặp khi học.</translation>
    </message>
    <message>
      <source>Right top</source>
      <extracomment>model/sets.py</extracomment>
      <translation>Đỉnh phải</translation>
    </message>
    <message>
      <source>Right width</source>
      <extracomment>model/sets.py</extracomment>
      <translation>Độ rộng phải</translation>
    </message>
    <message>
      <source>Role</source>
      <extracomment>docks/data.py</extracomment>
      <translation>Vai trò</translation>
    </message>
    <message>
      <source>Room is how many words as narrow as the narrowest would fit at under {share} alike.</source>
      <extracomment>docks/checks.py</extracomment>
      <translation>Sức chứa là số từ hẹp bằng từ hẹp nhất có thể xếp vừa mà giống nhau dưới {share}.</translation>
    </message>
    <message>
      <source>Rounds of breeding. More search longer.</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Số vòng lai tạo. Càng nhiều thì tìm càng lâu.</translation>
    </message>
    <message>
      <source>Row</source>
      <extracomment>views/errors.py</extracomment>
      <translation>Dòng</translation>
    </message>
    <message>
      <source>Row of units</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Dòng đơn vị</translation>
    </message>
    <message>
      <source>Row order</source>
      <extracomment>docks/forecast.py</extracomment>
      <translation>Thứ tự dòng</translation>
    </message>
    <message>
      <source>Row {number}</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Dòng {number}</translation>
    </message>
    <message>
      <source>Row {row}
Actual: {actual}
Predicted: {predicted}</source>
      <extracomment>views/errors.py</extracomment>
      <translation>Dòng {row}
Thực tế: {actual}
Dự đoán: {predicted}</translation>
    </message>
    <message>
      <source>Row {row} holds totals or averages and was left out.</source>
      <extracomment>data/foot.py</extracomment>
      <translation>Dòng {row} chứa số tổng hoặc trung bình nên đã bị bỏ ra.</translation>
    </message>
    <message>
      <source>Row {row} of “{file}” has a quotation mark that is never closed, or a cell far too long for a table. Correct that row and open the file again.</source>
      <extracomment>data/delimited.py</extracomment>
      <translation>Dòng {row} của “{file}” có dấu ngoặc kép chưa đóng, hoặc có ô quá dài. Hãy sửa dòng đó rồi mở lại tệp.</translation>
    </message>
    <message>
      <source>Row {row} of “{file}” has {cells} cells, but the table has {columns} columns. A cell that contains the separator needs quotation marks around it, and every column needs a place among the names.</source>
      <extracomment>data/reading.py</extracomment>
      <translation>Dòng {row} của “{file}” có {cells} ô, nhưng bảng có {columns} cột. Ô chứa dấu phân cách phải nằm trong ngoặc kép, và mỗi cột phải có chỗ trong dòng tên.</translation>
    </message>
    <message>
      <source>Row {row} of “{file}” is empty, so it cannot hold the column names. Choose another row.</source>
      <extracomment>data/layout.py</extracomment>
      <translation>Dòng {row} của “{file}” trống nên không thể chứa tên cột. Hãy chọn dòng khác.</translation>
    </message>
    <message>
      <source>Row {row} was read as the columns’ units.</source>
      <extracomment>data/layout.py</extracomment>
      <translation>Dòng {row} được đọc là đơn vị của các cột.</translation>
    </message>
    <message>
      <source>Row {row}, “{text}”, is a note below the table and was skipped.</source>
      <extracomment>data/foot.py</extracomment>
      <translation>Dòng {row}, “{text}”, là ghi chú dưới bảng nên đã được bỏ qua.</translation>
    </message>
    <message>
      <source>Rows</source>
      <extracomment>docks/rules/listing.py</extracomment>
      <translation>Số dòng</translation>
    </message>
    <message>
      <source>Rows have {output} outside the bounds ({count}). The validation error is {kept} with the bounds, and {dropped} without.</source>
      <extracomment>learning/knowledge/costs.py</extracomment>
      <translation>Có dòng mà {output} nằm ngoài các cận ({count}). Sai số kiểm chứng là {kept} khi có cận và {dropped} khi không.</translation>
    </message>
    <message>
      <source>Rows held out</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Dòng để riêng</translation>
    </message>
    <message>
      <source>Rows hidden from learning and used to test the rules. Raise it for a surer test, with fewer rows to learn from.</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Các dòng không dùng để học mà để kiểm thử luật. Tăng lên thì kiểm thử đáng tin hơn, nhưng còn ít dòng để học hơn.</translation>
    </message>
    <message>
      <source>Rows lie outside the range that you gave “{name}” ({count}).</source>
      <extracomment>learning/knowledge/frame.py</extracomment>
      <translation>Có dòng nằm ngoài miền giá trị bạn đặt cho “{name}” ({count}).</translation>
    </message>
    <message>
      <source>Rows of subtotals were left out: {count}, from row {row}.</source>
      <extracomment>data/foot.py</extracomment>
      <translation>Đã bỏ ra các dòng tổng phụ: {count} dòng, từ dòng {row}.</translation>
    </message>
    <message>
      <source>Rows of the table</source>
      <extracomment>views/table.py</extracomment>
      <translation>Các dòng của bảng</translation>
    </message>
    <message>
      <source>Rows of totals</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Dòng tổng cộng</translation>
    </message>
    <message>
      <source>Rows that repeat the column names were skipped: {count}, from row {row}.</source>
      <extracomment>data/layout.py</extracomment>
      <translation>Đã bỏ qua các dòng lặp lại tên cột: {count} dòng, từ dòng {row}.</translation>
    </message>
    <message>
      <source>Rows that share a value of this column, such as a patient or a batch, are held out together. The test then shows how the rules do on new ones.</source>
      <extracomment>docks/learn.py</extracomment>
      <translation>Các dòng có cùng giá trị ở cột này, như cùng bệnh nhân hay cùng lô, được để riêng cùng nhau. Khi đó kiểm thử cho biết các luật đúng đến đâu với nhóm mới.</translation>
    </message>
    <message>
      <source>Rows that the support-vector fit misses by less than this, in the target's units, give no rule. Raise it for fewer support vectors.</source>
      <extracomment>learning/svm/settings.py</extracomment>
      <translation>Dòng có độ lệch nhỏ hơn mức này, theo đơn vị của cột đích, sẽ không sinh luật. Tăng lên để có ít véc-tơ hỗ trợ hơn.</translation>
    </message>
    <message>
      <source>Rows with no time are left out ({count}).</source>
      <extracomment>series/history.py</extracomment>
      <translation>Các dòng không có thời điểm bị bỏ ra ({count}).</translation>
    </message>
    <message>
      <source>Rows with no value for “{name}” are left out ({count}).</source>
      <extracomment>jobs/learning.py</extracomment>
      <translation>Các dòng không có giá trị của “{name}” bị bỏ ra ({count}).</translation>
    </message>
    <message>
      <source>Rows with too few cells were filled with blanks at the end: {count}, from row {row}.</source>
      <extracomment>data/reading.py</extracomment>
      <translation>Đã thêm ô trống vào cuối các dòng thiếu ô: {count} dòng, từ dòng {row}.</translation>
    </message>
    <message>
      <source>Rule</source>
      <extracomment>docks/rules/listing.py</extracomment>
      <translation>Luật</translation>
    </message>
    <message>
      <source>Rule grid</source>
      <extracomment>docks/rules/grid.py</extracomment>
      <translation>Lưới luật</translation>
    </message>
    <message>
      <source>Rule threshold</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Ngưỡng luật</translation>
    </message>
    <message>
      <source>Rule {number}</source>
      <extracomment>views/try_it/diagram.py</extracomment>
      <translation>Luật {number}</translation>
    </message>
    <message>
      <source>Rule {rule} ({share}) agrees.</source>
      <extracomment>analysis/reasons.py</extracomment>
      <translation>Luật {rule} ({share}) cũng cho như vậy.</translation>
    </message>
    <message>
      <source>Rule {rule} ({share}) pulls it down.</source>
      <extracomment>analysis/reasons.py</extracomment>
      <translation>Luật {rule} ({share}) kéo kết quả xuống.</translation>
    </message>
    <message>
      <source>Rule {rule} ({share}) pulls it up.</source>
      <extracomment>analysis/reasons.py</extracomment>
      <translation>Luật {rule} ({share}) kéo kết quả lên.</translation>
    </message>
    <message>
      <source>Rule {rule} ({share}) says {value} instead.</source>
      <extracomment>analysis/reasons.py</extracomment>
      <translation>Luật {rule} ({share}) lại cho {value}.</translation>
    </message>
    <message>
      <source>Rules</source>
      <extracomment>docks/checks.py</extracomment>
      <translation>Luật</translation>
    </message>
    <message>
      <source>Rules as text</source>
      <extracomment>docks/rules/editor.py</extracomment>
      <translation>Luật dạng văn bản</translation>
    </message>
    <message>
      <source>Rules for row {row}</source>
      <extracomment>focus.py</extracomment>
      <translation>Các luật cho dòng {row}</translation>
    </message>
    <message>
      <source>Rules in the cell</source>
      <extracomment>docks/rules/grid.py</extracomment>
      <translation>Các luật trong ô</translation>
    </message>
    <message>
      <source>Rules in the finding</source>
      <extracomment>docks/checks.py</extracomment>
      <translation>Các luật liên quan</translation>
    </message>
    <message>
      <source>Rules merged into a neighbour: {count}</source>
      <extracomment>analysis/simplify/search.py</extracomment>
      <translation>Số luật gộp vào luật kề: {count}</translation>
    </message>
    <message>
      <source>Rules removed because others cover their ground: {count}</source>
      <extracomment>analysis/simplify/search.py</extracomment>
      <translation>Số luật bị xóa vì đã có luật khác phủ: {count}</translation>
    </message>
    <message>
      <source>Rules removed that may leave gaps where the table has no rows: {count}</source>
      <extracomment>analysis/simplify/search.py</extracomment>
      <translation>Số luật bị xóa có thể để lại chỗ hở ở nơi bảng không có dòng nào: {count}</translation>
    </message>
    <message>
      <source>Rules that are switched off are left out: {count}.</source>
      <extracomment>formats/model_files/flattening.py</extracomment>
      <translation>Các luật đang tắt bị bỏ ra: {count}.</translation>
    </message>
    <message>
      <source>Rules that give “{name}” the same value each count in full, and are not joined by “{operator}” first. Where several of them fire, the answer can differ.</source>
      <extracomment>formats/model_files/fcl_reading.py</extracomment>
      <translation>Các luật cho “{name}” cùng một giá trị đều được tính đủ, không gộp bằng “{operator}” trước. Nơi nhiều luật như vậy kích hoạt, kết quả có thể khác.</translation>
    </message>
    <message>
      <source>Rules that give “{name}” the same value each count in full, as in fuzzylite 6. Later versions join them by “{operator}” first.</source>
      <extracomment>formats/model_files/fll_reading.py</extracomment>
      <translation>Các luật cho “{name}” cùng một giá trị đều được tính đủ, như trong fuzzylite 6. Các phiên bản sau gộp chúng bằng “{operator}” trước.</translation>
    </message>
    <message>
      <source>Rules that this left empty or alike were removed ({count:,}). Undo brings them back.</source>
      <extracomment>views/memberships/form.py</extracomment>
      <translation>Đã xóa các luật vì thế mà rỗng hoặc trùng nhau ({count:,}). Hoàn tác để lấy lại.</translation>
    </message>
    <message>
      <source>Rules to start from</source>
      <extracomment>report/method.py</extracomment>
      <translation>Luật ban đầu</translation>
    </message>
    <message>
      <source>Rules with less support than this share of the strongest rule's are dropped. Raise it for fewer rules.</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Luật có độ hỗ trợ thấp hơn tỉ lệ này của luật mạnh nhất sẽ bị bỏ. Tăng lên để có ít luật hơn.</translation>
    </message>
    <message>
      <source>Rules {rules} can be fully true together, but one says {name} is {one} and the other says {other}.</source>
      <extracomment>analysis/checks/pairs.py</extracomment>
      <translation>Các luật {rules} có thể cùng đúng hoàn toàn, nhưng một luật nói {name} là {one} còn luật kia nói {other}.</translation>
    </message>
    <message>
      <source>Rules {rules} have the same conditions, but one says {name} is {one} and the other says {other}.</source>
      <extracomment>analysis/checks/pairs.py</extracomment>
      <translation>Các luật {rules} có cùng điều kiện, nhưng một luật nói {name} là {one} còn luật kia nói {other}.</translation>
    </message>
    <message>
      <source>Rules {rules} say the same thing.</source>
      <extracomment>analysis/checks/pairs.py</extracomment>
      <translation>Các luật {rules} nói cùng một điều.</translation>
    </message>
    <message>
      <source>S curve</source>
      <extracomment>model/sets.py</extracomment>
      <translation>Đường chữ S</translation>
    </message>
    <message>
      <source>SVM</source>
      <extracomment>main_window.py</extracomment>
      <translation>SVM</translation>
    </message>
    <message>
      <source>SVM Steps</source>
      <extracomment>workspace.py</extracomment>
      <translation>Các bước SVM</translation>
    </message>
    <message>
      <source>SVM-IF</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>SVM-IF</translation>
    </message>
    <message>
      <source>SVM-IF merges the words of an input until no two are more alike than this. Raise it for more words, which are harder to tell apart.</source>
      <extracomment>learning/svm/settings.py</extracomment>
      <translation>SVM-IF gộp các từ của một đầu vào cho đến khi không còn hai từ nào giống nhau quá mức này. Tăng lên để có nhiều từ hơn, nhưng khó phân biệt hơn.</translation>
    </message>
    <message>
      <source>Same as the System</source>
      <extracomment>language.py</extracomment>
      <translation>Theo hệ thống</translation>
    </message>
    <message>
      <source>Saturday</source>
      <extracomment>series/wording.py</extracomment>
      <translation>Thứ Bảy</translation>
    </message>
    <message>
      <source>Save</source>
      <extracomment>commands.py</extracomment>
      <translation>Lưu</translation>
    </message>
    <message>
      <source>Save &amp;As…</source>
      <extracomment>actions.py</extracomment>
      <translation>Lưu t&amp;hành…</translation>
    </message>
    <message>
      <source>Save &amp;Predictions…</source>
      <extracomment>actions.py</extracomment>
      <translation>Lưu kết &amp;quả dự đoán…</translation>
    </message>
    <message>
      <source>Save Future Rows</source>
      <extracomment>views/forecast/tab.py</extracomment>
      <translation>Lưu các dòng tương lai</translation>
    </message>
    <message>
      <source>Save Future Rows…</source>
      <extracomment>views/forecast/tab.py</extracomment>
      <translation>Lưu các dòng tương lai…</translation>
    </message>
    <message>
      <source>Save Image</source>
      <extracomment>plots/plot.py</extracomment>
      <translation>Lưu hình</translation>
    </message>
    <message>
      <source>Save Image…</source>
      <extracomment>plots/plot.py</extracomment>
      <translation>Lưu hình…</translation>
    </message>
    <message>
      <source>Save Predictions</source>
      <extracomment>commands.py</extracomment>
      <translation>Lưu kết quả dự đoán</translation>
    </message>
    <message>
      <source>Save Predictions…</source>
      <extracomment>views/predictions.py</extracomment>
      <translation>Lưu kết quả dự đoán…</translation>
    </message>
    <message>
      <source>Save Project</source>
      <extracomment>commands.py</extracomment>
      <translation>Lưu dự án</translation>
    </message>
    <message>
      <source>Save the changes to “{name}”?</source>
      <extracomment>commands.py</extracomment>
      <translation>Lưu các thay đổi của “{name}”?</translation>
    </message>
    <message>
      <source>Save the project</source>
      <extracomment>actions.py</extracomment>
      <translation>Lưu dự án</translation>
    </message>
    <message>
      <source>Saved “{file}”.</source>
      <extracomment>commands.py</extracomment>
      <translation>Đã lưu “{file}”.</translation>
    </message>
    <message>
      <source>Saving the table</source>
      <extracomment>data/writing.py</extracomment>
      <translation>Đang lưu bảng</translation>
    </message>
    <message>
      <source>Say yes if the ups and downs grow as the series does.</source>
      <extracomment>series/settings.py</extracomment>
      <translation>Chọn Có nếu dao động lớn dần khi chuỗi tăng.</translation>
    </message>
    <message>
      <source>Search</source>
      <extracomment>dialogs/manual.py</extracomment>
      <translation>Tìm kiếm</translation>
    </message>
    <message>
      <source>Search the manual</source>
      <extracomment>dialogs/manual.py</extracomment>
      <translation>Tìm trong hướng dẫn</translation>
    </message>
    <message>
      <source>Searching for the best words</source>
      <extracomment>learning/fcm_ga/learner.py</extracomment>
      <translation>Đang tìm các từ tốt nhất</translation>
    </message>
    <message>
      <source>Season</source>
      <extracomment>series/settings.py</extracomment>
      <translation>Theo mùa</translation>
    </message>
    <message>
      <source>Season length</source>
      <extracomment>series/settings.py</extracomment>
      <translation>Độ dài mùa</translation>
    </message>
    <message>
      <source>Season length: {period}.</source>
      <extracomment>series/telling.py</extracomment>
      <translation>Độ dài mùa: {period}.</translation>
    </message>
    <message>
      <source>Second centre</source>
      <extracomment>model/sets.py</extracomment>
      <translation>Tâm thứ hai</translation>
    </message>
    <message>
      <source>Second model</source>
      <extracomment>views/models.py</extracomment>
      <translation>Mô hình thứ hai</translation>
    </message>
    <message>
      <source>Second slope</source>
      <extracomment>model/sets.py</extracomment>
      <translation>Độ dốc thứ hai</translation>
    </message>
    <message>
      <source>Seed</source>
      <extracomment>report/method.py</extracomment>
      <translation>Số khởi tạo</translation>
    </message>
    <message>
      <source>Select a row to see the rules that answer it.</source>
      <extracomment>views/errors.py</extracomment>
      <translation>Chọn một dòng để xem các luật cho ra kết quả của nó.</translation>
    </message>
    <message>
      <source>Selected rules</source>
      <extracomment>views/errors.py</extracomment>
      <translation>Luật đang chọn</translation>
    </message>
    <message>
      <source>Semicolon</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Dấu chấm phẩy</translation>
    </message>
    <message>
      <source>Sentences</source>
      <extracomment>docks/rules/dock.py</extracomment>
      <translation>Câu</translation>
    </message>
    <message>
      <source>Separator</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Dấu phân cách</translation>
    </message>
    <message>
      <source>Sets after merging</source>
      <extracomment>views/svm_steps.py</extracomment>
      <translation>Các tập sau khi gộp</translation>
    </message>
    <message>
      <source>Sets before merging</source>
      <extracomment>views/svm_steps.py</extracomment>
      <translation>Các tập trước khi gộp</translation>
    </message>
    <message>
      <source>Setting</source>
      <extracomment>report/method.py</extracomment>
      <translation>Thiết lập</translation>
    </message>
    <message>
      <source>Setting test rows aside</source>
      <extracomment>jobs/learning.py</extracomment>
      <translation>Đang để riêng các dòng kiểm thử</translation>
    </message>
    <message>
      <source>Several Words</source>
      <extracomment>docks/rules/menus.py</extracomment>
      <translation>Nhiều từ</translation>
    </message>
    <message>
      <source>Shape</source>
      <extracomment>views/memberships/form.py</extracomment>
      <translation>Hình dạng</translation>
    </message>
    <message>
      <source>Share held out</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Tỉ lệ để riêng</translation>
    </message>
    <message>
      <source>Share of rows wrong</source>
      <extracomment>views/convergence.py</extracomment>
      <translation>Tỉ lệ dòng sai</translation>
    </message>
    <message>
      <source>Sheet</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Trang tính</translation>
    </message>
    <message>
      <source>Show</source>
      <extracomment>docks/checks.py</extracomment>
      <translation>Xem</translation>
    </message>
    <message>
      <source>Show Everything</source>
      <extracomment>plots/plot.py</extracomment>
      <translation>Hiện toàn bộ</translation>
    </message>
    <message>
      <source>Show Them</source>
      <extracomment>dialogs/imported.py</extracomment>
      <translation>Xem ghi chú</translation>
    </message>
    <message>
      <source>Show all the rules again</source>
      <extracomment>docks/rules/dock.py</extracomment>
      <translation>Hiện lại mọi luật</translation>
    </message>
    <message>
      <source>Show only the {count:,} rows that the selected rules cover</source>
      <extracomment>views/table.py</extracomment>
      <translation>Chỉ hiện {count:,} dòng mà các luật đang chọn phủ</translation>
    </message>
    <message>
      <source>Show the rules as</source>
      <extracomment>docks/rules/dock.py</extracomment>
      <translation>Hiện các luật dưới dạng</translation>
    </message>
    <message>
      <source>Show the rules that are in effect.</source>
      <extracomment>docks/rules/editor.py</extracomment>
      <translation>Hiện các luật đang có hiệu lực.</translation>
    </message>
    <message>
      <source>Show {rules} in Full</source>
      <extracomment>docks/rules/grid.py</extracomment>
      <translation>Xem đầy đủ {rules}</translation>
    </message>
    <message>
      <source>Shows</source>
      <extracomment>docks/rules/grid.py</extracomment>
      <translation>Hiện</translation>
    </message>
    <message>
      <source>Si&amp;mplify…</source>
      <extracomment>actions.py</extracomment>
      <translation>&amp;Rút gọn…</translation>
    </message>
    <message>
      <source>Sigmoid</source>
      <extracomment>model/sets.py</extracomment>
      <translation>Sigmoid</translation>
    </message>
    <message>
      <source>Simplest</source>
      <extracomment>views/candidates.py</extracomment>
      <translation>Đơn giản nhất</translation>
    </message>
    <message>
      <source>Simplified Chinese</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Tiếng Trung giản thể</translation>
    </message>
    <message>
      <source>Simplify</source>
      <extracomment>dialogs/simplify.py</extracomment>
      <translation>Rút gọn</translation>
    </message>
    <message>
      <source>Simplifying</source>
      <extracomment>analysis/simplify/search.py</extracomment>
      <translation>Đang rút gọn</translation>
    </message>
    <message>
      <source>Simplifying and tuning the rules</source>
      <extracomment>learning/fcm_ga/learner.py</extracomment>
      <translation>Đang rút gọn và tinh chỉnh các luật</translation>
    </message>
    <message>
      <source>Single value</source>
      <extracomment>model/sets.py</extracomment>
      <translation>Điểm đơn</translation>
    </message>
    <message>
      <source>Slope</source>
      <extracomment>model/sets.py</extracomment>
      <translation>Độ dốc</translation>
    </message>
    <message>
      <source>Slow</source>
      <extracomment>model/designs.py</extracomment>
      <translation>Chậm</translation>
    </message>
    <message>
      <source>Smallest of maximum</source>
      <extracomment>model/variables.py</extracomment>
      <translation>Cực đại nhỏ nhất</translation>
    </message>
    <message>
      <source>So many rules overlap that only some were compared for conflicts.</source>
      <extracomment>analysis/checks/pairs.py</extracomment>
      <translation>Quá nhiều luật chồng lấn, nên chỉ một phần được so sánh để tìm mâu thuẫn.</translation>
    </message>
    <message>
      <source>Some curves become lists of points, true to within {tolerance}. Rows that fire every rule only very faintly can get other answers.</source>
      <extracomment>formats/model_files/flattening.py</extracomment>
      <translation>Một số đường cong trở thành danh sách điểm, lệch không quá {tolerance}. Dòng chỉ kích hoạt các luật rất yếu có thể có kết quả khác.</translation>
    </message>
    <message>
      <source>Some of the shorter rules overlap and disagree. Checks will list them.</source>
      <extracomment>dialogs/simplify.py</extracomment>
      <translation>Một số luật ngắn hơn chồng lấn và mâu thuẫn nhau. Mục Rà soát sẽ liệt kê chúng.</translation>
    </message>
    <message>
      <source>Some rules use “{name}” where others use “{other}”. Fuzzyloom needs one choice for all.</source>
      <extracomment>formats/model_files/building.py</extracomment>
      <translation>Có luật dùng “{name}”, luật khác lại dùng “{other}”. Fuzzyloom cần một lựa chọn chung cho tất cả.</translation>
    </message>
    <message>
      <source>Some words of “{name}” have no width inside its range, so other programs would pass over them. Widen them, or answer by weighted average.</source>
      <extracomment>formats/model_files/flattening.py</extracomment>
      <translation>Một số từ của “{name}” không có độ rộng trong miền giá trị, nên các chương trình khác sẽ bỏ sót. Hãy nới rộng chúng, hoặc giải mờ bằng trung bình có trọng số.</translation>
    </message>
    <message>
      <source>Something locked uses “{name}”, which is not among the columns to learn from.</source>
      <extracomment>learning/knowledge/frame.py</extracomment>
      <translation>Một phần đã khóa dùng “{name}”, vốn không thuộc các cột dùng để học.</translation>
    </message>
    <message>
      <source>Something went wrong inside Fuzzyloom, through no fault of yours. The details are in {log}.</source>
      <extracomment>faults.py</extracomment>
      <translation>Fuzzyloom gặp sự cố bên trong, không phải do bạn. Chi tiết nằm trong {log}.</translation>
    </message>
    <message>
      <source>Something went wrong inside Fuzzyloom: {error}.</source>
      <extracomment>faults.py</extracomment>
      <translation>Fuzzyloom gặp sự cố bên trong: {error}.</translation>
    </message>
    <message>
      <source>Somewhat</source>
      <extracomment>docks/rules/menus.py</extracomment>
      <translation>Hơi</translation>
    </message>
    <message>
      <source>Space Evenly</source>
      <extracomment>views/memberships/tab.py</extracomment>
      <translation>Chia đều</translation>
    </message>
    <message>
      <source>Space Words Evenly</source>
      <extracomment>views/memberships/tab.py</extracomment>
      <translation>Chia đều các từ</translation>
    </message>
    <message>
      <source>Spaces</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Dấu cách</translation>
    </message>
    <message>
      <source>Spring</source>
      <extracomment>series/wording.py</extracomment>
      <translation>Xuân</translation>
    </message>
    <message>
      <source>Stand-in for</source>
      <extracomment>docks/logic.py</extracomment>
      <translation>Thay thế cho</translation>
    </message>
    <message>
      <source>Stand-in value</source>
      <extracomment>docks/logic.py</extracomment>
      <translation>Giá trị thay thế</translation>
    </message>
    <message>
      <source>Stands for: {categories}</source>
      <extracomment>views/memberships/form.py</extracomment>
      <translation>Đại diện cho: {categories}</translation>
    </message>
    <message>
      <source>StatLib and R. Quinlan, UCI Machine Learning Repository (CC BY 4.0)</source>
      <extracomment>__init__.py</extracomment>
      <translation>StatLib và R. Quinlan, kho dữ liệu học máy UCI (CC BY 4.0)</translation>
    </message>
    <message>
      <source>Steady</source>
      <extracomment>model/designs.py</extracomment>
      <translation>Vừa phải</translation>
    </message>
    <message>
      <source>Steepness</source>
      <extracomment>model/sets.py</extracomment>
      <translation>Độ đứng</translation>
    </message>
    <message>
      <source>Step</source>
      <extracomment>series/settings.py</extracomment>
      <translation>Theo bước</translation>
    </message>
    <message>
      <source>Step of tuning</source>
      <extracomment>views/convergence.py</extracomment>
      <translation>Bước tinh chỉnh</translation>
    </message>
    <message>
      <source>Steps added since the rules were learned: {count}. The forecast starts from the latest.</source>
      <extracomment>jobs/forecasting.py</extracomment>
      <translation>Số bước thêm vào từ khi học luật: {count}. Dự báo bắt đầu từ bước mới nhất.</translation>
    </message>
    <message>
      <source>Steps back</source>
      <extracomment>docks/forecast.py</extracomment>
      <translation>Số bước lùi</translation>
    </message>
    <message>
      <source>Steps back are up to {count} whole numbers from 1 to {limit}, such as: 1, 2, 12.</source>
      <extracomment>series/settings.py</extracomment>
      <translation>Số bước lùi gồm tối đa {count} số nguyên từ 1 đến {limit}, ví dụ: 1, 2, 12.</translation>
    </message>
    <message>
      <source>Steps back in “{name}”, which is known ahead: {lags}.</source>
      <extracomment>series/telling.py</extracomment>
      <translation>Số bước lùi của “{name}”, cột đã biết trước: {lags}.</translation>
    </message>
    <message>
      <source>Steps back in “{name}”: {lags}.</source>
      <extracomment>series/telling.py</extracomment>
      <translation>Số bước lùi của “{name}”: {lags}.</translation>
    </message>
    <message>
      <source>Steps back: {lags}.</source>
      <extracomment>series/telling.py</extracomment>
      <translation>Số bước lùi: {lags}.</translation>
    </message>
    <message>
      <source>Steps with no value ({count}) are bridged from the values around them. First: {times}.</source>
      <extracomment>series/history.py</extracomment>
      <translation>Các bước thiếu giá trị ({count}) được điền từ giá trị xung quanh. Đầu tiên: {times}.</translation>
    </message>
    <message>
      <source>Still {after}, but simpler.</source>
      <extracomment>dialogs/simplify.py</extracomment>
      <translation>Vẫn {after}, nhưng đơn giản hơn.</translation>
    </message>
    <message>
      <source>Stop</source>
      <extracomment>docks/forecast.py</extracomment>
      <translation>Dừng</translation>
    </message>
    <message>
      <source>Stop and Keep the Best</source>
      <extracomment>docks/learn.py</extracomment>
      <translation>Dừng, giữ bản tốt nhất</translation>
    </message>
    <message>
      <source>Stop, and keep the best rules so far</source>
      <extracomment>actions.py</extracomment>
      <translation>Dừng và giữ các luật tốt nhất đã tìm được</translation>
    </message>
    <message>
      <source>Stripes: no rule fires</source>
      <extracomment>plots/surface.py</extracomment>
      <translation>Vùng sọc: không luật nào kích hoạt</translation>
    </message>
    <message>
      <source>Structured Text</source>
      <extracomment>formats/exports.py</extracomment>
      <translation>Structured Text</translation>
    </message>
    <message>
      <source>Such as 35, or 20 + 0.5 * an input's name:</source>
      <extracomment>docks/rules/grid.py</extracomment>
      <translation>Ví dụ 35, hoặc 20 + 0.5 * tên đầu vào:</translation>
    </message>
    <message>
      <source>Such as “rises with Age” or “is never below 0”</source>
      <extracomment>docks/knowledge/dock.py</extracomment>
      <translation>Ví dụ “tăng theo Tuổi” hoặc “không dưới 0”</translation>
    </message>
    <message>
      <source>Sum</source>
      <extracomment>model/system.py</extracomment>
      <translation>Tổng</translation>
    </message>
    <message>
      <source>Sum of squares</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Tổng bình phương</translation>
    </message>
    <message>
      <source>Summer</source>
      <extracomment>series/wording.py</extracomment>
      <translation>Hè</translation>
    </message>
    <message>
      <source>Sunday</source>
      <extracomment>series/wording.py</extracomment>
      <translation>Chủ nhật</translation>
    </message>
    <message>
      <source>Surface</source>
      <extracomment>plots/surface.py</extracomment>
      <translation>Bề mặt</translation>
    </message>
    <message>
      <source>Switch On or Off</source>
      <extracomment>docks/rules/commands.py</extracomment>
      <translation>Bật hoặc tắt</translation>
    </message>
    <message>
      <source>Switch Rule Off</source>
      <extracomment>docks/rules/listing.py</extracomment>
      <translation>Tắt luật</translation>
    </message>
    <message>
      <source>Switch Rule On</source>
      <extracomment>docks/rules/listing.py</extracomment>
      <translation>Bật luật</translation>
    </message>
    <message>
      <source>Switch Rules Off</source>
      <extracomment>docks/rules/commands.py</extracomment>
      <translation>Tắt các luật</translation>
    </message>
    <message>
      <source>Switch Rules On</source>
      <extracomment>docks/rules/commands.py</extracomment>
      <translation>Bật các luật</translation>
    </message>
    <message>
      <source>Switch off rule {rule}</source>
      <extracomment>analysis/checks/pairs.py</extracomment>
      <translation>Tắt luật {rule}</translation>
    </message>
    <message>
      <source>System</source>
      <extracomment>theme.py</extracomment>
      <translation>Theo hệ thống</translation>
    </message>
    <message>
      <source>THEN</source>
      <extracomment>docks/rules/dialog.py</extracomment>
      <translation>THÌ</translation>
    </message>
    <message>
      <source>THEN is</source>
      <extracomment>docks/logic.py</extracomment>
      <translation>THÌ là</translation>
    </message>
    <message>
      <source>Tab</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Dấu tab</translation>
    </message>
    <message>
      <source>Table</source>
      <extracomment>docks/rules/dock.py</extracomment>
      <translation>Bảng</translation>
    </message>
    <message>
      <source>Tables</source>
      <extracomment>commands.py</extracomment>
      <translation>Bảng</translation>
    </message>
    <message>
      <source>Tables, projects and models</source>
      <extracomment>commands.py</extracomment>
      <translation>Bảng, dự án và mô hình</translation>
    </message>
    <message>
      <source>Take Another Model</source>
      <extracomment>views/candidates.py</extracomment>
      <translation>Lấy mô hình khác</translation>
    </message>
    <message>
      <source>Take care</source>
      <extracomment>views/forecast/tab.py</extracomment>
      <translation>Lưu ý</translation>
    </message>
    <message>
      <source>Take care with the flagged rows ({flagged:,}): the last column says why.</source>
      <extracomment>views/predictions.py</extracomment>
      <translation>Hãy lưu ý các dòng được đánh dấu ({flagged:,}): cột cuối cho biết lý do.</translation>
    </message>
    <message>
      <source>Take care: {doubts}</source>
      <extracomment>views/try_it/tab.py</extracomment>
      <translation>Lưu ý: {doubts}</translation>
    </message>
    <message>
      <source>Target</source>
      <extracomment>docks/data.py</extracomment>
      <translation>Cột đích</translation>
    </message>
    <message>
      <source>Target error</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Sai số mục tiêu</translation>
    </message>
    <message>
      <source>Temperature</source>
      <extracomment>model/designs.py</extracomment>
      <translation>Nhiệt độ</translation>
    </message>
    <message>
      <source>Test the Edited Rules</source>
      <extracomment>views/accuracy.py</extracomment>
      <translation>Kiểm thử luật đã sửa</translation>
    </message>
    <message>
      <source>Testing the rules</source>
      <extracomment>jobs/learning.py</extracomment>
      <translation>Đang kiểm thử các luật</translation>
    </message>
    <message>
      <source>Text</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Văn bản</translation>
    </message>
    <message>
      <source>Thai</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Tiếng Thái</translation>
    </message>
    <message>
      <source>The 90% band held {share}% of the outcomes.</source>
      <extracomment>series/telling.py</extracomment>
      <translation>Dải 90% chứa {share}% giá trị thực tế.</translation>
    </message>
    <message>
      <source>The answer is shared among the nearest rules ({rules}), so treat it as a guess.</source>
      <extracomment>analysis/reasons.py</extracomment>
      <translation>Kết quả lấy từ các luật gần nhất ({rules}), nên chỉ là phỏng đoán.</translation>
    </message>
    <message>
      <source>The answer is taken from the nearest one, rule {rule}, so treat it as a guess.</source>
      <extracomment>analysis/reasons.py</extracomment>
      <translation>Kết quả lấy từ luật gần nhất là luật {rule}, nên chỉ là phỏng đoán.</translation>
    </message>
    <message>
      <source>The answer is the centre of a word's area, and the range cuts {word} off at its top.</source>
      <extracomment>analysis/checks/reach.py</extracomment>
      <translation>Kết quả là tâm diện tích của một từ, mà miền giá trị lại cắt {word} ngay tại đỉnh.</translation>
    </message>
    <message>
      <source>The band around each answer is left out.</source>
      <extracomment>formats/model_files/flattening.py</extracomment>
      <translation>Dải quanh mỗi kết quả bị bỏ ra.</translation>
    </message>
    <message>
      <source>The black box is gradient boosting: accurate, but nobody can read it.</source>
      <extracomment>views/accuracy.py</extracomment>
      <translation>Hộp đen ở đây là gradient boosting: chính xác, nhưng không ai đọc hiểu được.</translation>
    </message>
    <message>
      <source>The bounds leave “{name}” no room: its values run from {low} to {high}.</source>
      <extracomment>model/knowledge.py</extracomment>
      <translation>Các cận không chừa chỗ nào cho “{name}”: giá trị của nó chạy từ {low} đến {high}.</translation>
    </message>
    <message>
      <source>The chance of a random change in a child. More explores more.</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Xác suất cá thể con thay đổi ngẫu nhiên. Càng cao thì khám phá càng nhiều.</translation>
    </message>
    <message>
      <source>The chance that two parents swap parts. More mixes faster.</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Xác suất hai cá thể cha mẹ trao đổi các phần. Càng cao thì trộn càng nhanh.</translation>
    </message>
    <message>
      <source>The choice to match MATLAB's figures is left out.</source>
      <extracomment>formats/model_files/flattening.py</extracomment>
      <translation>Lựa chọn khớp số với MATLAB bị bỏ ra.</translation>
    </message>
    <message>
      <source>The choices or columns have changed. Press Forecast to use them.</source>
      <extracomment>docks/forecast.py</extracomment>
      <translation>Lựa chọn hoặc cột đã thay đổi. Nhấn Dự báo để áp dụng.</translation>
    </message>
    <message>
      <source>The column</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Cột</translation>
    </message>
    <message>
      <source>The column that says when each row is.</source>
      <extracomment>docks/forecast.py</extracomment>
      <translation>Cột cho biết thời điểm của mỗi dòng.</translation>
    </message>
    <message>
      <source>The column that the rules will predict.</source>
      <extracomment>docks/data.py</extracomment>
      <translation>Cột mà các luật sẽ dự đoán.</translation>
    </message>
    <message>
      <source>The column “{name}” holds values such as “{value}”, but the model takes another kind there.</source>
      <extracomment>data/encoding.py</extracomment>
      <translation>Cột “{name}” chứa các giá trị như “{value}”, nhưng mô hình cần kiểu khác ở cột này.</translation>
    </message>
    <message>
      <source>The conclusions are too many to tune, so only the words were tried.</source>
      <extracomment>learning/finetune/search.py</extracomment>
      <translation>Có quá nhiều kết luận để tinh chỉnh, nên chỉ thử chỉnh các từ.</translation>
    </message>
    <message>
      <source>The curve of “{word}” became a list of points, true to within {tolerance}.</source>
      <extracomment>formats/model_files/shapes.py</extracomment>
      <translation>Đường cong của “{word}” đã thành danh sách điểm, lệch không quá {tolerance}.</translation>
    </message>
    <message>
      <source>The defaults of this version</source>
      <extracomment>report/method.py</extracomment>
      <translation>Mặc định của phiên bản này</translation>
    </message>
    <message>
      <source>The earlier values differ from those that the rules learned from, so the back-test may mislead.</source>
      <extracomment>jobs/forecasting.py</extracomment>
      <translation>Các giá trị cũ khác với những giá trị mà luật đã học, nên kết quả thử quá khứ có thể sai lệch.</translation>
    </message>
    <message>
      <source>The end of the name “{file}” must say which format to write: {suffixes}.</source>
      <extracomment>jobs/exporting.py</extracomment>
      <translation>Đuôi của tên “{file}” phải cho biết định dạng cần ghi: {suffixes}.</translation>
    </message>
    <message>
      <source>The extra error to allow must be a number, zero or more.</source>
      <extracomment>analysis/simplify/search.py</extracomment>
      <translation>Sai số cho phép thêm phải là một số không âm.</translation>
    </message>
    <message>
      <source>The file uses jFuzzyLogic's additions to the standard, which a PLC's tools may not read.</source>
      <extracomment>formats/model_files/fcl_writing.py</extracomment>
      <translation>Tệp dùng phần jFuzzyLogic bổ sung vào chuẩn, mà công cụ PLC có thể không đọc được.</translation>
    </message>
    <message>
      <source>The file's first rows</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Các dòng đầu của tệp</translation>
    </message>
    <message>
      <source>The forecast follows your edits. It has no band: these rules have seen the whole series, so no part of it can test them.</source>
      <extracomment>jobs/forecasting.py</extracomment>
      <translation>Dự báo đã theo những chỗ bạn sửa. Nó không có dải: các luật này đã gặp toàn bộ chuỗi, nên không còn đoạn nào để kiểm thử.</translation>
    </message>
    <message>
      <source>The formula of locked rule {number} goes against the direction stated for {name}.</source>
      <extracomment>learning/knowledge/objections.py</extracomment>
      <translation>Công thức của luật đã khóa {number} trái với chiều đã nêu cho {name}.</translation>
    </message>
    <message>
      <source>The height of “{word}” must be from 0 to 1.</source>
      <extracomment>formats/model_files/shapes.py</extracomment>
      <translation>Độ cao của “{word}” phải từ 0 đến 1.</translation>
    </message>
    <message>
      <source>The known range does not reach this far for {names}, so its nearest end was used.</source>
      <extracomment>analysis/reasons.py</extracomment>
      <translation>{names} nằm ngoài miền đã biết, nên biên gần nhất đã được dùng.</translation>
    </message>
    <message>
      <source>The known range does not reach this far for {names}, so the answer is less sure.</source>
      <extracomment>analysis/reasons.py</extracomment>
      <translation>{names} nằm ngoài miền đã biết, nên kết quả kém chắc chắn hơn.</translation>
    </message>
    <message>
      <source>The language will change the next time you start Fuzzyloom.</source>
      <extracomment>language.py</extracomment>
      <translation>Ngôn ngữ sẽ đổi vào lần tới bạn mở Fuzzyloom.</translation>
    </message>
    <message>
      <source>The largest part comes from rule {rule} ({share}): {reason}.</source>
      <extracomment>analysis/reasons.py</extracomment>
      <translation>Phần lớn nhất đến từ luật {rule} ({share}): {reason}.</translation>
    </message>
    <message>
      <source>The locked rules and those around them come to {count}. Raise “Most rules”, or unlock some.</source>
      <extracomment>learning/knowledge/guided.py</extracomment>
      <translation>Các luật đã khóa và luật quanh chúng lên tới {count}. Hãy tăng “Số luật tối đa”, hoặc mở khóa bớt.</translation>
    </message>
    <message>
      <source>The low end of a range cannot be above its high end.</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Đầu dưới của một khoảng không được lớn hơn đầu trên.</translation>
    </message>
    <message>
      <source>The lower bound must be below the upper bound.</source>
      <extracomment>learning/knowledge/objections.py</extracomment>
      <translation>Cận dưới phải nhỏ hơn cận trên.</translation>
    </message>
    <message>
      <source>The measure in which the target error is given.</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Cách đo dùng cho sai số mục tiêu.</translation>
    </message>
    <message>
      <source>The model gives its default answer, {value}.</source>
      <extracomment>analysis/reasons.py</extracomment>
      <translation>Mô hình cho kết quả mặc định là {value}.</translation>
    </message>
    <message>
      <source>The model has no value it knows for {names}, so it used its default.</source>
      <extracomment>analysis/reasons.py</extracomment>
      <translation>Mô hình không nhận được giá trị nào nó biết cho {names}, nên đã dùng giá trị thay thế.</translation>
    </message>
    <message>
      <source>The model has no value it knows for {names}.</source>
      <extracomment>analysis/reasons.py</extracomment>
      <translation>Mô hình không nhận được giá trị nào nó biết cho {names}.</translation>
    </message>
    <message>
      <source>The model is open, with {count} notes on what was repaired or can differ.</source>
      <extracomment>dialogs/imported.py</extracomment>
      <translation>Đã mở mô hình, kèm {count} ghi chú về những chỗ đã sửa hoặc có thể khác đi.</translation>
    </message>
    <message>
      <source>The model is set to give no answer in that case.</source>
      <extracomment>analysis/reasons.py</extracomment>
      <translation>Mô hình được đặt để không cho kết quả trong trường hợp đó.</translation>
    </message>
    <message>
      <source>The model needs columns that this table lacks: {names}. Add or rename them, and try again.</source>
      <extracomment>data/encoding.py</extracomment>
      <translation>Mô hình cần các cột mà bảng này không có: {names}. Hãy thêm hoặc đổi tên cột rồi thử lại.</translation>
    </message>
    <message>
      <source>The model stays as it was: no tuning lowered its error of {before} on {rows} rows kept out of it.</source>
      <extracomment>jobs/tuning.py</extracomment>
      <translation>Mô hình giữ nguyên: không cách tinh chỉnh nào giảm được sai số {before} trên {rows} dòng không dùng để tinh chỉnh.</translation>
    </message>
    <message>
      <source>The model takes rows of {count} inputs: {names}.</source>
      <extracomment>inference/inputs.py</extracomment>
      <translation>Mô hình nhận các dòng có {count} đầu vào: {names}.</translation>
    </message>
    <message>
      <source>The model uses something that this format cannot reproduce ({feature}).</source>
      <extracomment>formats/program/support.py</extracomment>
      <translation>Mô hình dùng một thứ mà định dạng này không tái tạo được ({feature}).</translation>
    </message>
    <message>
      <source>The model was edited meanwhile, so the tuning was not applied.</source>
      <extracomment>document.py</extracomment>
      <translation>Mô hình đã bị sửa trong lúc đó, nên kết quả tinh chỉnh không được áp dụng.</translation>
    </message>
    <message>
      <source>The name “{name}” was used twice. This one is now “{other}”.</source>
      <extracomment>formats/model_files/draft.py</extracomment>
      <translation>Tên “{name}” được dùng hai lần. Tên này nay là “{other}”.</translation>
    </message>
    <message>
      <source>The new rule says what the nearest rules say.</source>
      <extracomment>analysis/checks/gap_fixes.py</extracomment>
      <translation>Luật mới kết luận giống các luật gần nhất.</translation>
    </message>
    <message>
      <source>The number of steps to forecast. Raise it to see further, less surely.</source>
      <extracomment>series/settings.py</extracomment>
      <translation>Số bước cần dự báo. Tăng lên để nhìn xa hơn, nhưng kém chắc chắn hơn.</translation>
    </message>
    <message>
      <source>The number of words for this variable (c).</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Số từ của biến này (c).</translation>
    </message>
    <message>
      <source>The numbers in “{column}” were read as dates: {value} in row {row} is {date}.</source>
      <extracomment>data/columns.py</extracomment>
      <translation>Các số trong “{column}” được đọc là ngày: {value} ở dòng {row} là {date}.</translation>
    </message>
    <message>
      <source>The numbers of “{name}” are too large.</source>
      <extracomment>formats/model_files/variables.py</extracomment>
      <translation>Các số của “{name}” quá lớn.</translation>
    </message>
    <message>
      <source>The other inputs stay at their typical values.</source>
      <extracomment>report/content.py</extracomment>
      <translation>Các đầu vào khác giữ ở giá trị điển hình.</translation>
    </message>
    <message>
      <source>The other inputs stay at their values in Try it.</source>
      <extracomment>views/surface.py</extracomment>
      <translation>Các đầu vào khác giữ giá trị như ở thẻ Thử.</translation>
    </message>
    <message>
      <source>The points of “{word}” must run from left to right.</source>
      <extracomment>model/sets.py</extracomment>
      <translation>Các điểm của “{word}” phải đi từ trái sang phải.</translation>
    </message>
    <message>
      <source>The points of “{word}” were out of order, and are now {points}.</source>
      <extracomment>formats/model_files/shapes.py</extracomment>
      <translation>Các điểm của “{word}” sai thứ tự, nay là {points}.</translation>
    </message>
    <message>
      <source>The points of “{word}” were put in order.</source>
      <extracomment>formats/model_files/shapes.py</extracomment>
      <translation>Các điểm của “{word}” đã được xếp lại thứ tự.</translation>
    </message>
    <message>
      <source>The price of a row outside the tube, in standard deviations of the target. Raise it to follow the rows more closely.</source>
      <extracomment>learning/svm/settings.py</extracomment>
      <translation>Mức phạt cho dòng nằm ngoài ống, tính theo độ lệch chuẩn của cột đích. Tăng lên để bám sát các dòng hơn.</translation>
    </message>
    <message>
      <source>The range of “{name}” could not be used, and is now {low} to {high}.</source>
      <extracomment>formats/model_files/variables.py</extracomment>
      <translation>Miền giá trị của “{name}” không dùng được, nay là {low} đến {high}.</translation>
    </message>
    <message>
      <source>The range of “{name}” must run from a lower to a higher number.</source>
      <extracomment>model/variables.py</extracomment>
      <translation>Miền giá trị của “{name}” phải đi từ số nhỏ đến số lớn.</translation>
    </message>
    <message>
      <source>The recommended model has no sets.</source>
      <extracomment>views/svm_steps.py</extracomment>
      <translation>Mô hình nên dùng không có tập mờ nào.</translation>
    </message>
    <message>
      <source>The recommended rules do not use {name}, so their answer stays level along it.</source>
      <extracomment>learning/knowledge/honouring.py</extracomment>
      <translation>Các luật nên dùng không xét {name}, nên kết quả không đổi theo nó.</translation>
    </message>
    <message>
      <source>The report lists no rows, but its plots and summaries show how your data is spread.</source>
      <extracomment>report/entries.py</extracomment>
      <translation>Báo cáo không liệt kê dòng nào, nhưng biểu đồ và phần tóm tắt cho thấy dữ liệu của bạn phân bố ra sao.</translation>
    </message>
    <message>
      <source>The row is flagged in either case.</source>
      <extracomment>docks/logic.py</extracomment>
      <translation>Dù chọn cách nào, dòng vẫn được đánh dấu.</translation>
    </message>
    <message>
      <source>The row is flagged in every case.</source>
      <extracomment>docks/logic.py</extracomment>
      <translation>Dù chọn cách nào, dòng vẫn được đánh dấu.</translation>
    </message>
    <message>
      <source>The rows are taken as even steps, the earliest first.</source>
      <extracomment>jobs/forecast_learning.py</extracomment>
      <translation>Các dòng được coi là những bước cách đều, dòng sớm nhất đứng đầu.</translation>
    </message>
    <message>
      <source>The rows are too few, or too alike, to cross-validate.</source>
      <extracomment>jobs/retesting.py</extracomment>
      <translation>Các dòng quá ít hoặc quá giống nhau để kiểm chứng chéo.</translation>
    </message>
    <message>
      <source>The rows disagree that {output} falls with {name}. The validation error is {kept} with that fact, and {dropped} without.</source>
      <extracomment>learning/knowledge/costs.py</extracomment>
      <translation>Dữ liệu không ủng hộ việc {output} giảm theo {name}. Sai số kiểm chứng là {kept} khi giữ điều đó và {dropped} khi bỏ.</translation>
    </message>
    <message>
      <source>The rows disagree that {output} rises with {name}. The validation error is {kept} with that fact, and {dropped} without.</source>
      <extracomment>learning/knowledge/costs.py</extracomment>
      <translation>Dữ liệu không ủng hộ việc {output} tăng theo {name}. Sai số kiểm chứng là {kept} khi giữ điều đó và {dropped} khi bỏ.</translation>
    </message>
    <message>
      <source>The rows were put in order of time.</source>
      <extracomment>series/history.py</extracomment>
      <translation>Các dòng đã được xếp theo thời gian.</translation>
    </message>
    <message>
      <source>The rules beat repeating the last value, and repeating the last season.</source>
      <extracomment>series/telling.py</extracomment>
      <translation>Các luật tốt hơn cả cách lặp lại giá trị cuối lẫn lặp lại mùa trước.</translation>
    </message>
    <message>
      <source>The rules beat repeating the last value.</source>
      <extracomment>series/telling.py</extracomment>
      <translation>Các luật tốt hơn cách lặp lại giá trị cuối.</translation>
    </message>
    <message>
      <source>The rules come from {count} rows drawn at random: all the rows would make too many.</source>
      <extracomment>learning/fcm_ga/learner.py</extracomment>
      <translation>Các luật được rút từ {count} dòng chọn ngẫu nhiên: dùng mọi dòng sẽ sinh quá nhiều luật.</translation>
    </message>
    <message>
      <source>The rules do not beat repeating the last season.</source>
      <extracomment>series/telling.py</extracomment>
      <translation>Các luật không hơn cách lặp lại mùa trước.</translation>
    </message>
    <message>
      <source>The rules do not beat repeating the last value.</source>
      <extracomment>series/telling.py</extracomment>
      <translation>Các luật không hơn cách lặp lại giá trị cuối.</translation>
    </message>
    <message>
      <source>The rules do not clearly beat carrying on the trend.</source>
      <extracomment>series/telling.py</extracomment>
      <translation>Các luật không hơn rõ rệt cách kéo dài xu hướng.</translation>
    </message>
    <message>
      <source>The rules do not clearly beat repeating the last season.</source>
      <extracomment>series/telling.py</extracomment>
      <translation>Các luật không hơn rõ rệt cách lặp lại mùa trước.</translation>
    </message>
    <message>
      <source>The rules do not clearly beat repeating the last value.</source>
      <extracomment>series/telling.py</extracomment>
      <translation>Các luật không hơn rõ rệt cách lặp lại giá trị cuối.</translation>
    </message>
    <message>
      <source>The rules found nothing that beats guessing.</source>
      <extracomment>analysis/verdict.py</extracomment>
      <translation>Các luật không tìm được gì tốt hơn đoán mò.</translation>
    </message>
    <message>
      <source>The rules have changed since. Press Predict again to use the new ones.</source>
      <extracomment>views/predictions.py</extracomment>
      <translation>Các luật đã thay đổi từ lúc đó. Nhấn Dự đoán lần nữa để dùng luật mới.</translation>
    </message>
    <message>
      <source>The rules now join conditions by product, and are blended by weighted average.</source>
      <extracomment>learning/knowledge/honouring.py</extracomment>
      <translation>Các luật nay nối điều kiện bằng tích và được gộp bằng trung bình có trọng số.</translation>
    </message>
    <message>
      <source>The rules predict the change since the step before.</source>
      <extracomment>series/telling.py</extracomment>
      <translation>Các luật dự đoán mức thay đổi so với bước trước.</translation>
    </message>
    <message>
      <source>The rules predict the extra change: a step's change less that {period} steps before.</source>
      <extracomment>series/telling.py</extracomment>
      <translation>Các luật dự đoán mức thay đổi thêm: thay đổi của một bước trừ đi thay đổi {period} bước trước.</translation>
    </message>
    <message>
      <source>The rules predict the seasonal change: that since {period} steps before.</source>
      <extracomment>series/telling.py</extracomment>
      <translation>Các luật dự đoán mức thay đổi theo mùa: so với {period} bước trước.</translation>
    </message>
    <message>
      <source>The rules predict the value itself, not its change.</source>
      <extracomment>series/telling.py</extracomment>
      <translation>Các luật dự đoán chính giá trị, không phải mức thay đổi.</translation>
    </message>
    <message>
      <source>The rules read the same.</source>
      <extracomment>views/models.py</extracomment>
      <translation>Các luật đọc lên giống nhau.</translation>
    </message>
    <message>
      <source>The rules will appear here when learning ends.</source>
      <extracomment>docks/rules/dock.py</extracomment>
      <translation>Các luật sẽ hiện ở đây khi học xong.</translation>
    </message>
    <message>
      <source>The rules' answer</source>
      <extracomment>plots/surface.py</extracomment>
      <translation>Kết quả của các luật</translation>
    </message>
    <message>
      <source>The same report, to open in a browser or copy from.</source>
      <extracomment>report/entries.py</extracomment>
      <translation>Cùng báo cáo đó, để mở trong trình duyệt hoặc sao chép.</translation>
    </message>
    <message>
      <source>The same seed gives the same rules. Change it for a fresh try.</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Cùng số khởi tạo sẽ cho cùng các luật. Đổi số này để thử lại theo cách khác.</translation>
    </message>
    <message>
      <source>The search chose the grey values. Double-click one to fix it.</source>
      <extracomment>docks/fcm.py</extracomment>
      <translation>Các giá trị màu xám do máy tìm ra. Nhấp đúp vào một giá trị để cố định nó.</translation>
    </message>
    <message>
      <source>The search ends at the fewest rules whose typical error is this small, in the target's units. Raise it for fewer rules.</source>
      <extracomment>learning/svm/settings.py</extracomment>
      <translation>Việc tìm kiếm dừng ở số luật ít nhất có sai số điển hình nhỏ tới mức này, theo đơn vị của cột đích. Tăng lên để có ít luật hơn.</translation>
    </message>
    <message>
      <source>The search ends on reaching this error. Raise it to end sooner.</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Việc tìm kiếm kết thúc khi đạt sai số này. Tăng lên để kết thúc sớm hơn.</translation>
    </message>
    <message>
      <source>The search for gaps could only sample these rules, so it may have missed a small one.</source>
      <extracomment>analysis/checks/gaps.py</extracomment>
      <translation>Việc tìm chỗ hở chỉ lấy mẫu được các luật này, nên có thể sót một chỗ hở nhỏ.</translation>
    </message>
    <message>
      <source>The search is starting…</source>
      <extracomment>views/convergence.py</extracomment>
      <translation>Đang bắt đầu tìm kiếm…</translation>
    </message>
    <message>
      <source>The search was stopped early. These are the best rules found until then.</source>
      <extracomment>docks/learn.py</extracomment>
      <translation>Việc tìm kiếm đã dừng sớm. Đây là các luật tốt nhất tìm được đến lúc đó.</translation>
    </message>
    <message>
      <source>The section {name} is missing.</source>
      <extracomment>formats/model_files/fcl_reading.py</extracomment>
      <translation>Thiếu phần {name}.</translation>
    </message>
    <message>
      <source>The sets show when learning ends.</source>
      <extracomment>views/svm_steps.py</extracomment>
      <translation>Các tập sẽ hiện khi học xong.</translation>
    </message>
    <message>
      <source>The settings or columns have changed since these rules were learned.</source>
      <extracomment>docks/learn.py</extracomment>
      <translation>Thiết lập hoặc cột đã thay đổi từ khi học các luật này.</translation>
    </message>
    <message>
      <source>The share of the best kept unchanged. More settles sooner.</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>Tỉ lệ cá thể tốt nhất được giữ nguyên. Càng cao thì hội tụ càng sớm.</translation>
    </message>
    <message>
      <source>The shared measures pick the word for a grade. A variable's own set what each word is worth.</source>
      <extracomment>docks/kind.py</extracomment>
      <translation>Độ đo chung chọn từ cho một độ thuộc. Độ đo riêng của biến định giá trị của mỗi từ.</translation>
    </message>
    <message>
      <source>The sheet “{sheet}” was read. The workbook also has: {others}.</source>
      <extracomment>data/reading.py</extracomment>
      <translation>Đã đọc trang tính “{sheet}”. Sổ tính còn có: {others}.</translation>
    </message>
    <message>
      <source>The sheet, the column names, decimal marks and more</source>
      <extracomment>actions.py</extracomment>
      <translation>Trang tính, tên cột, dấu thập phân và các mục khác</translation>
    </message>
    <message>
      <source>The simplified rules</source>
      <extracomment>dialogs/simplify.py</extracomment>
      <translation>Các luật đã rút gọn</translation>
    </message>
    <message>
      <source>The slope of “{word}” cannot be zero.</source>
      <extracomment>model/sets.py</extracomment>
      <translation>Độ dốc của “{word}” không được bằng không.</translation>
    </message>
    <message>
      <source>The steps after which the pattern repeats, such as 12 months. 1 means that there is no season.</source>
      <extracomment>series/settings.py</extracomment>
      <translation>Số bước mà sau đó quy luật lặp lại, như 12 tháng. 1 nghĩa là không có mùa.</translation>
    </message>
    <message>
      <source>The sums give more say to rules that agree.</source>
      <extracomment>docks/logic.py</extracomment>
      <translation>Các phép tổng coi trọng hơn những luật nhất trí với nhau.</translation>
    </message>
    <message>
      <source>The sums let two half-true conditions add up.</source>
      <extracomment>docks/logic.py</extracomment>
      <translation>Các phép tổng cho hai điều kiện đúng một nửa cộng lại với nhau.</translation>
    </message>
    <message>
      <source>The support-vector methods make at most {limit} rules.</source>
      <extracomment>learning/svm/learner.py</extracomment>
      <translation>Các phương pháp véc-tơ hỗ trợ tạo tối đa {limit} luật.</translation>
    </message>
    <message>
      <source>The support-vector methods predict numbers, and “{name}” holds categories. Choose Automatic.</source>
      <extracomment>learning/svm/learner.py</extracomment>
      <translation>Các phương pháp véc-tơ hỗ trợ dự đoán số, còn “{name}” chứa hạng mục. Hãy chọn Tự động.</translation>
    </message>
    <message>
      <source>The table as it is read</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Bảng sau khi đọc</translation>
    </message>
    <message>
      <source>The table has no values for “{name}”, so errors cannot be measured on it.</source>
      <extracomment>jobs/rows.py</extracomment>
      <translation>Bảng không có giá trị của “{name}”, nên không đo được sai số.</translation>
    </message>
    <message>
      <source>The table has {rows} rows, and an Excel sheet holds {limit}. Save it as CSV instead.</source>
      <extracomment>data/xlsx.py</extracomment>
      <translation>Bảng có {rows} dòng, còn trang tính Excel chỉ chứa được {limit}. Hãy lưu thành CSV.</translation>
    </message>
    <message>
      <source>The table starts at row {row}. The rows above it, from “{text}”, were skipped.</source>
      <extracomment>data/layout.py</extracomment>
      <translation>Bảng bắt đầu ở dòng {row}. Các dòng phía trên, từ “{text}”, đã được bỏ qua.</translation>
    </message>
    <message>
      <source>The table “{file}” could not be found or read. The rules can still be read, edited and used.</source>
      <extracomment>jobs/opening.py</extracomment>
      <translation>Không tìm thấy hoặc không đọc được bảng “{file}”. Bạn vẫn đọc, sửa và dùng được các luật.</translation>
    </message>
    <message>
      <source>The text that starts “{text}” is longer than an Excel cell can hold. Save the table as CSV instead.</source>
      <extracomment>data/xlsx.py</extracomment>
      <translation>Văn bản bắt đầu bằng “{text}” dài quá sức chứa của ô Excel. Hãy lưu bảng thành CSV.</translation>
    </message>
    <message>
      <source>The text was read in the encoding {encoding}. If letters look wrong, choose another.</source>
      <extracomment>data/reading.py</extracomment>
      <translation>Văn bản được đọc theo bảng mã {encoding}. Nếu chữ hiện sai, hãy chọn bảng mã khác.</translation>
    </message>
    <message>
      <source>The times in “{name}” are not spaced as they were when the rules were learned.</source>
      <extracomment>series/history.py</extracomment>
      <translation>Các thời điểm trong “{name}” không cách nhau như lúc học luật.</translation>
    </message>
    <message>
      <source>The times in “{name}” are too irregular to forecast. Give one row for each day, month or other even step, or choose to take the rows in their order.</source>
      <extracomment>series/history.py</extracomment>
      <translation>Các thời điểm trong “{name}” quá thất thường để dự báo. Hãy cho mỗi ngày, mỗi tháng hay mỗi bước đều một dòng, hoặc chọn Thứ tự dòng.</translation>
    </message>
    <message>
      <source>The training rows for which this is a leading rule.</source>
      <extracomment>docks/rules/listing.py</extracomment>
      <translation>Các dòng huấn luyện mà luật này giữ vai trò chính.</translation>
    </message>
    <message>
      <source>The training rows with the largest errors</source>
      <extracomment>views/errors.py</extracomment>
      <translation>Các dòng huấn luyện có sai số lớn nhất</translation>
    </message>
    <message>
      <source>The two models' answers</source>
      <extracomment>views/models.py</extracomment>
      <translation>Kết quả của hai mô hình</translation>
    </message>
    <message>
      <source>The two models' figures</source>
      <extracomment>views/models.py</extracomment>
      <translation>Số liệu của hai mô hình</translation>
    </message>
    <message>
      <source>The typical error on those rows.</source>
      <extracomment>docks/rules/listing.py</extracomment>
      <translation>Sai số điển hình trên các dòng đó.</translation>
    </message>
    <message>
      <source>The values of “{name}” form only {found} clusters, not {asked}.</source>
      <extracomment>learning/fcm_ga/learner.py</extracomment>
      <translation>Các giá trị của “{name}” chỉ tạo thành {found} cụm, không phải {asked}.</translation>
    </message>
    <message>
      <source>The width and steepness of “{word}” must be above zero.</source>
      <extracomment>model/sets.py</extracomment>
      <translation>Độ rộng và độ đứng của “{word}” phải lớn hơn không.</translation>
    </message>
    <message>
      <source>The width of the kernel, and of each word before tuning, in standard deviations of its input. Raise it for fewer, broader words.</source>
      <extracomment>learning/svm/settings.py</extracomment>
      <translation>Độ rộng của hàm nhân, và của mỗi từ trước khi tinh chỉnh, tính theo độ lệch chuẩn của đầu vào. Tăng lên để các từ ít và rộng hơn.</translation>
    </message>
    <message>
      <source>The width of “{word}” was negative, and is now positive. Its curve is the same.</source>
      <extracomment>formats/model_files/shapes.py</extracomment>
      <translation>Độ rộng của “{word}” là số âm, nay đổi thành dương. Đường cong không đổi.</translation>
    </message>
    <message>
      <source>The words are vague enough to give anything from {low} to {high}. That does not say how far off the answer may be.</source>
      <extracomment>analysis/type2.py</extracomment>
      <translation>Các từ đủ mơ hồ để cho bất kỳ giá trị nào từ {low} đến {high}. Điều đó không cho biết kết quả có thể lệch bao nhiêu.</translation>
    </message>
    <message>
      <source>The words differ for: {names}.</source>
      <extracomment>views/models.py</extracomment>
      <translation>Các từ khác nhau ở: {names}.</translation>
    </message>
    <message>
      <source>The words of “{name}” are categories, which have no shape.</source>
      <extracomment>model/word_edits.py</extracomment>
      <translation>Các từ của “{name}” là hạng mục nên không có hình dạng.</translation>
    </message>
    <message>
      <source>The words of “{name}” do not fit its values.</source>
      <extracomment>model/variables.py</extracomment>
      <translation>Các từ của “{name}” không hợp với giá trị của nó.</translation>
    </message>
    <message>
      <source>The words {one} and {other} of {name} are {percent}% alike.</source>
      <extracomment>analysis/checks/words.py</extracomment>
      <translation>Hai từ {one} và {other} của {name} giống nhau {percent}%.</translation>
    </message>
    <message>
      <source>The words {one} and {other} of “{name}” peak at the same value. Move or remove one.</source>
      <extracomment>learning/knowledge/guided.py</extracomment>
      <translation>Hai từ {one} và {other} của “{name}” có đỉnh trùng nhau. Hãy dời hoặc xóa một từ.</translation>
    </message>
    <message>
      <source>The {count} rarest values of “{name}” share the word “{word}”.</source>
      <extracomment>data/dataset.py</extracomment>
      <translation>{count} giá trị hiếm nhất của “{name}” dùng chung từ “{word}”.</translation>
    </message>
    <message>
      <source>Their answers are typically {amount} apart.</source>
      <extracomment>views/models.py</extracomment>
      <translation>Kết quả của chúng thường chênh nhau {amount}.</translation>
    </message>
    <message>
      <source>Their answers cannot be compared, as they do not share their inputs and output.</source>
      <extracomment>views/models.py</extracomment>
      <translation>Không so sánh được kết quả, vì chúng không có chung đầu vào và đầu ra.</translation>
    </message>
    <message>
      <source>There are too few rows to hold any out, so the rules are untested.</source>
      <extracomment>jobs/learning.py</extracomment>
      <translation>Có quá ít dòng để dành riêng, nên các luật chưa được kiểm thử.</translation>
    </message>
    <message>
      <source>There can be at most {limit} trusted examples. Put the others in the table.</source>
      <extracomment>model/knowledge.py</extracomment>
      <translation>Chỉ được có tối đa {limit} ví dụ tin cậy. Hãy đưa phần còn lại vào bảng.</translation>
    </message>
    <message>
      <source>There is no column “{name}”. The columns are: {names}.</source>
      <extracomment>data/roles.py</extracomment>
      <translation>Không có cột “{name}”. Các cột là: {names}.</translation>
    </message>
    <message>
      <source>There is not enough memory for that. Try fewer rows or columns.</source>
      <extracomment>faults.py</extracomment>
      <translation>Không đủ bộ nhớ cho việc đó. Hãy thử với ít dòng hoặc ít cột hơn.</translation>
    </message>
    <message>
      <source>There is not enough memory to read “{file}”. Save a part of it and open that.</source>
      <extracomment>data/reading.py</extracomment>
      <translation>Không đủ bộ nhớ để đọc “{file}”. Hãy lưu một phần của tệp rồi mở phần đó.</translation>
    </message>
    <message>
      <source>There is nothing to paste. Copy the cells first, with their headings.</source>
      <extracomment>table_reader.py</extracomment>
      <translation>Không có gì để dán. Hãy sao chép các ô trước, kèm cả tiêu đề.</translation>
    </message>
    <message>
      <source>There is nothing to tune: no unlocked rule or word has a number that can move.</source>
      <extracomment>learning/finetune/search.py</extracomment>
      <translation>Không có gì để tinh chỉnh: không luật hay từ chưa khóa nào có số thay đổi được.</translation>
    </message>
    <message>
      <source>There is one name fewer than columns, so the first column was left unnamed.</source>
      <extracomment>data/reading.py</extracomment>
      <translation>Số tên ít hơn số cột một, nên cột đầu được để không tên.</translation>
    </message>
    <message>
      <source>There is room for {limit:,} examples.</source>
      <extracomment>docks/knowledge/examples.py</extracomment>
      <translation>Chỉ có chỗ cho {limit:,} ví dụ.</translation>
    </message>
    <message>
      <source>These are fits one step ahead, on rows that the rules learned from.</source>
      <extracomment>jobs/summary.py</extracomment>
      <translation>Đây là kết quả khớp trước một bước, trên chính các dòng mà luật đã học.</translation>
    </message>
    <message>
      <source>These clusters make too many possible rules to weigh. Use fewer clusters or fewer inputs.</source>
      <extracomment>learning/fcm_ga/learner.py</extracomment>
      <translation>Các cụm này sinh ra quá nhiều luật để xét. Hãy dùng ít cụm hoặc ít đầu vào hơn.</translation>
    </message>
    <message>
      <source>These columns do not make dates: {names}.</source>
      <extracomment>series/timing.py</extracomment>
      <translation>Các cột này không ghép thành ngày được: {names}.</translation>
    </message>
    <message>
      <source>These rules forecast a series from its past, which this format cannot do.</source>
      <extracomment>formats/program/support.py</extracomment>
      <translation>Các luật này dự báo một chuỗi từ quá khứ của nó, điều mà định dạng này không làm được.</translation>
    </message>
    <message>
      <source>These rules forecast a series, and cannot answer separate rows. To forecast from a newer table, use File &gt; Use Another Table, or: fuzzyloom-cli forecast TABLE --model PROJECT</source>
      <extracomment>jobs/predicting.py</extracomment>
      <translation>Các luật này dự báo một chuỗi, không dự đoán được từng dòng rời. Để dự báo từ bảng mới hơn, hãy chọn Tệp &gt; Dùng bảng khác, hoặc chạy: fuzzyloom-cli forecast TABLE --model PROJECT</translation>
    </message>
    <message>
      <source>These rules have not been tested, so the forecast has no band.</source>
      <extracomment>series/telling.py</extracomment>
      <translation>Các luật này chưa được kiểm thử, nên dự báo không có dải.</translation>
    </message>
    <message>
      <source>These rules look back {count} steps, and “{name}” is shorter than that.</source>
      <extracomment>jobs/forecasting.py</extracomment>
      <translation>Các luật này nhìn lại {count} bước, mà “{name}” ngắn hơn thế.</translation>
    </message>
    <message>
      <source>These rules then learned from every row, so the figures are those of the rules before that.</source>
      <extracomment>jobs/summary.py</extracomment>
      <translation>Sau đó các luật đã học từ mọi dòng, nên số liệu ở đây là của các luật trước lúc ấy.</translation>
    </message>
    <message>
      <source>These rules use no input.</source>
      <extracomment>views/errors.py</extracomment>
      <translation>Các luật này không dùng đầu vào nào.</translation>
    </message>
    <message>
      <source>These rules were edited after learning, so the settings alone will not give them.</source>
      <extracomment>report/method.py</extracomment>
      <translation>Các luật này đã được sửa sau khi học, nên chỉ dùng thiết lập thì không tạo lại được chúng.</translation>
    </message>
    <message>
      <source>These rules were not learned as a forecast.</source>
      <extracomment>jobs/forecasting.py</extracomment>
      <translation>Các luật này không được học để dự báo.</translation>
    </message>
    <message>
      <source>These rules were not learned in Fuzzyloom: they were written by hand or imported.</source>
      <extracomment>report/method.py</extracomment>
      <translation>Các luật này không được học trong Fuzzyloom mà được viết tay hoặc nhập vào.</translation>
    </message>
    <message>
      <source>These words fit several variables. In the top left cell, name the input down the side, the input across the top and the output, like this: speed \ load \ power.</source>
      <extracomment>formats/rule_text/grid.py</extracomment>
      <translation>Các từ này hợp với nhiều biến. Ở ô trên cùng bên trái, hãy ghi tên đầu vào theo chiều dọc, đầu vào theo chiều ngang và đầu ra, như sau: tốc độ \ tải \ công suất.</translation>
    </message>
    <message>
      <source>They agree</source>
      <extracomment>views/models.py</extracomment>
      <translation>Trùng nhau</translation>
    </message>
    <message>
      <source>They are no test of the forecast. The Forecast tab has that.</source>
      <extracomment>jobs/summary.py</extracomment>
      <translation>Chúng không phải là kiểm thử dự báo. Phần đó ở thẻ Dự báo.</translation>
    </message>
    <message>
      <source>They name different classes in {amount} of cases.</source>
      <extracomment>views/models.py</extracomment>
      <translation>Chúng cho lớp khác nhau trong {amount} trường hợp.</translation>
    </message>
    <message>
      <source>Third-Party Licences</source>
      <extracomment>dialogs/about.py</extracomment>
      <translation>Giấy phép bên thứ ba</translation>
    </message>
    <message>
      <source>Third-party software</source>
      <extracomment>dialogs/about.py</extracomment>
      <translation>Phần mềm bên thứ ba</translation>
    </message>
    <message>
      <source>This cell has no input or output to belong to.</source>
      <extracomment>formats/rule_text/rows.py</extracomment>
      <translation>Ô này không thuộc đầu vào hay đầu ra nào.</translation>
    </message>
    <message>
      <source>This could be “{one}” or “{other}”. Type the name exactly.</source>
      <extracomment>formats/rule_text/lexicon.py</extracomment>
      <translation>Đây có thể là “{one}” hoặc “{other}”. Hãy gõ tên thật chính xác.</translation>
    </message>
    <message>
      <source>This covers unseen categories too.</source>
      <extracomment>docks/logic.py</extracomment>
      <translation>Áp dụng cả cho hạng mục chưa gặp.</translation>
    </message>
    <message>
      <source>This format can hold the whole model.</source>
      <extracomment>dialogs/export.py</extracomment>
      <translation>Định dạng này chứa được trọn vẹn mô hình.</translation>
    </message>
    <message>
      <source>This format can match MATLAB's figures only for a centroid, and “{name}” is not one.</source>
      <extracomment>formats/program/support.py</extracomment>
      <translation>Định dạng này chỉ khớp số với MATLAB khi giải mờ bằng trọng tâm, mà “{name}” thì không.</translation>
    </message>
    <message>
      <source>This format cannot hold an OR rule about categories that are not next to each other.</source>
      <extracomment>formats/model_files/flattening.py</extracomment>
      <translation>Định dạng này không chứa được luật HOẶC về các hạng mục không kề nhau.</translation>
    </message>
    <message>
      <source>This format cannot hold this kind of type-2 model. Convert a copy to type-1 first.</source>
      <extracomment>formats/model_files/flattening.py</extracomment>
      <translation>Định dạng này không chứa được kiểu mô hình loại hai này. Hãy chuyển một bản sao sang loại một trước.</translation>
    </message>
    <message>
      <source>This format has no shape for “{word}” of “{name}”. Export a .fll file instead.</source>
      <extracomment>formats/model_files/wording.py</extracomment>
      <translation>Định dạng này không có hình dạng cho “{word}” của “{name}”. Hãy xuất tệp .fll.</translation>
    </message>
    <message>
      <source>This format holds only type-1 models. Convert a copy of the model to type-1 first.</source>
      <extracomment>formats/program/support.py</extracomment>
      <translation>Định dạng này chỉ chứa mô hình loại một. Hãy chuyển một bản sao của mô hình sang loại một trước.</translation>
    </message>
    <message>
      <source>This is a file of {program}, whose format is not MATLAB's.</source>
      <extracomment>formats/model_files/fis_reading.py</extracomment>
      <translation>Đây là tệp của {program}, có định dạng khác MATLAB.</translation>
    </message>
    <message>
      <source>This is the search of FCM + GA, one of the methods that Automatic tries.</source>
      <extracomment>views/convergence.py</extracomment>
      <translation>Đây là quá trình tìm kiếm của FCM + GA, một trong các phương pháp mà Tự động thử.</translation>
    </message>
    <message>
      <source>This method cannot keep locked rules or words. Choose Automatic or Plain values.</source>
      <extracomment>learning/knowledge/kinds.py</extracomment>
      <translation>Phương pháp này không giữ được luật hay từ đã khóa. Hãy chọn Tự động hoặc Giá trị đơn.</translation>
    </message>
    <message>
      <source>This method cannot keep to “rises” or “falls”. Choose Automatic or Plain values.</source>
      <extracomment>learning/knowledge/kinds.py</extracomment>
      <translation>Phương pháp này không tuân theo được “tăng” hay “giảm”. Hãy chọn Tự động hoặc Giá trị đơn.</translation>
    </message>
    <message>
      <source>This method cannot use your variables and words. Choose Automatic or Plain values.</source>
      <extracomment>learning/knowledge/kinds.py</extracomment>
      <translation>Phương pháp này không dùng được biến và từ của bạn. Hãy chọn Tự động hoặc Giá trị đơn.</translation>
    </message>
    <message>
      <source>This method needs words, so each value and formula became the nearest word.</source>
      <extracomment>docks/logic.py</extracomment>
      <translation>Phương pháp này cần từ, nên mỗi giá trị và công thức đã được đổi thành từ gần nhất.</translation>
    </message>
    <message>
      <source>This model cannot be written in this format.</source>
      <extracomment>dialogs/export.py</extracomment>
      <translation>Không thể ghi mô hình theo định dạng này.</translation>
    </message>
    <message>
      <source>This model has none of your edits. Undo brings them back.</source>
      <extracomment>views/candidates.py</extracomment>
      <translation>Mô hình này không có những chỗ bạn đã sửa. Hoàn tác để lấy lại.</translation>
    </message>
    <message>
      <source>This model has too many numbers to tune. Simplify it, or lock some of its words.</source>
      <extracomment>learning/finetune/search.py</extracomment>
      <translation>Mô hình này có quá nhiều số để tinh chỉnh. Hãy rút gọn nó, hoặc khóa bớt từ.</translation>
    </message>
    <message>
      <source>This model needs {count} columns of working, and a sheet has {limit}. Simplify it first.</source>
      <extracomment>formats/workbook/row.py</extracomment>
      <translation>Mô hình này cần {count} cột tính toán, còn trang tính chỉ có {limit}. Hãy rút gọn trước.</translation>
    </message>
    <message>
      <source>This name needs a closing quote.</source>
      <extracomment>formats/rule_text/lexicon.py</extracomment>
      <translation>Tên này thiếu dấu đóng ngoặc kép.</translation>
    </message>
    <message>
      <source>This needs the table that the rules are about.</source>
      <extracomment>views/accuracy.py</extracomment>
      <translation>Phần này cần bảng dữ liệu của các luật.</translation>
    </message>
    <message>
      <source>This repeats learning, so it needs rules that have not been edited.</source>
      <extracomment>jobs/retesting.py</extracomment>
      <translation>Việc này lặp lại quá trình học, nên cần các luật chưa bị sửa.</translation>
    </message>
    <message>
      <source>This row gives no output a value.</source>
      <extracomment>formats/rule_text/rows.py</extracomment>
      <translation>Dòng này không cho giá trị của đầu ra nào.</translation>
    </message>
    <message>
      <source>This rule already says what “{name}” is.</source>
      <extracomment>formats/rule_text/reading.py</extracomment>
      <translation>Luật này đã nói “{name}” là gì rồi.</translation>
    </message>
    <message>
      <source>This rule became {count} rules, which together give the same answers.</source>
      <extracomment>formats/model_files/rewriting.py</extracomment>
      <translation>Luật này được tách thành {count} luật, gộp lại vẫn cho cùng kết quả.</translation>
    </message>
    <message>
      <source>This rule is too long.</source>
      <extracomment>formats/model_files/sentences.py</extracomment>
      <translation>Luật này quá dài.</translation>
    </message>
    <message>
      <source>This rule mixes AND with OR, puts NOT before brackets, or tests one input twice. With this model's operators, no simpler rules would give the same answers.</source>
      <extracomment>formats/model_files/rewriting.py</extracomment>
      <translation>Luật này trộn AND với OR, đặt NOT trước dấu ngoặc, hoặc xét một đầu vào hai lần. Với các toán tử của mô hình này, không có luật đơn giản hơn nào cho cùng kết quả.</translation>
    </message>
    <message>
      <source>This rule says nothing, and was left out.</source>
      <extracomment>formats/model_files/fis_reading.py</extracomment>
      <translation>Luật này không nói gì nên đã bị bỏ ra.</translation>
    </message>
    <message>
      <source>This section was read as {name}.</source>
      <extracomment>formats/model_files/fis_reading.py</extracomment>
      <translation>Phần này được đọc là {name}.</translation>
    </message>
    <message>
      <source>This table has no rows that were held out when the model was learned.</source>
      <extracomment>jobs/retesting.py</extracomment>
      <translation>Bảng này không có dòng nào được để riêng khi học mô hình.</translation>
    </message>
    <message>
      <source>This table has nothing to predict: it needs a column of numbers or categories that vary.</source>
      <extracomment>data/roles.py</extracomment>
      <translation>Bảng này không có gì để dự đoán: cần một cột số hoặc hạng mục có thay đổi.</translation>
    </message>
    <message>
      <source>Those rows get no band.</source>
      <extracomment>views/predictions.py</extracomment>
      <translation>Các dòng đó không có dải.</translation>
    </message>
    <message>
      <source>Thursday</source>
      <extracomment>series/wording.py</extracomment>
      <translation>Thứ Năm</translation>
    </message>
    <message>
      <source>Tick a column, such as a planned price, whose future values stand in rows at the end of the table. The others count only through their past.</source>
      <extracomment>docks/forecast.py</extracomment>
      <translation>Hãy chọn cột có sẵn giá trị tương lai ở các dòng cuối bảng, ví dụ giá dự kiến. Các cột khác chỉ được dùng phần quá khứ.</translation>
    </message>
    <message>
      <source>Time</source>
      <extracomment>docks/forecast.py</extracomment>
      <translation>Thời gian</translation>
    </message>
    <message>
      <source>Times that occur more than once ({count}) count as the average of their rows. First: {times}.</source>
      <extracomment>series/history.py</extracomment>
      <translation>Thời điểm lặp lại ({count}) được tính bằng trung bình các dòng của nó. Đầu tiên: {times}.</translation>
    </message>
    <message>
      <source>To learn or to measure errors, choose File &gt; Use Another Table.</source>
      <extracomment>docks/data.py</extracomment>
      <translation>Để học hoặc đo sai số, hãy chọn Tệp &gt; Dùng bảng khác.</translation>
    </message>
    <message>
      <source>Together</source>
      <extracomment>views/try_it/diagram.py</extracomment>
      <translation>Gộp lại</translation>
    </message>
    <message>
      <source>Tolerance</source>
      <extracomment>learning/svm/settings.py</extracomment>
      <translation>Dung sai</translation>
    </message>
    <message>
      <source>Tolerance in percent</source>
      <extracomment>dialogs/simplify.py</extracomment>
      <translation>Dung sai theo phần trăm</translation>
    </message>
    <message>
      <source>Toolbar</source>
      <extracomment>actions.py</extracomment>
      <translation>Thanh công cụ</translation>
    </message>
    <message>
      <source>Top</source>
      <extracomment>model/sets.py</extracomment>
      <translation>Đỉnh</translation>
    </message>
    <message>
      <source>Traditional Chinese</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Tiếng Trung phồn thể</translation>
    </message>
    <message>
      <source>Training</source>
      <extracomment>plots/fit.py</extracomment>
      <translation>Huấn luyện</translation>
    </message>
    <message>
      <source>Training error</source>
      <extracomment>views/models.py</extracomment>
      <translation>Sai số huấn luyện</translation>
    </message>
    <message>
      <source>Training error: from {before} to {after}.</source>
      <extracomment>dialogs/simplify.py</extracomment>
      <translation>Sai số huấn luyện: từ {before} thành {after}.</translation>
    </message>
    <message>
      <source>Training rows</source>
      <extracomment>plots/sets.py</extracomment>
      <translation>Dòng huấn luyện</translation>
    </message>
    <message>
      <source>Training rows: the actual class down the side, the predicted along the top.</source>
      <extracomment>views/accuracy.py</extracomment>
      <translation>Dòng huấn luyện: lớp thực tế theo chiều dọc, lớp dự đoán theo chiều ngang.</translation>
    </message>
    <message>
      <source>Trapezoid</source>
      <extracomment>model/sets.py</extracomment>
      <translation>Hình thang</translation>
    </message>
    <message>
      <source>Triangle</source>
      <extracomment>model/sets.py</extracomment>
      <translation>Tam giác</translation>
    </message>
    <message>
      <source>Trusted Examples</source>
      <extracomment>docks/knowledge/examples.py</extracomment>
      <translation>Ví dụ tin cậy</translation>
    </message>
    <message>
      <source>Trusted Examples…</source>
      <extracomment>docks/knowledge/dock.py</extracomment>
      <translation>Ví dụ tin cậy…</translation>
    </message>
    <message>
      <source>Trusted example {number} has “{value}” for “{name}”, which needs a number.</source>
      <extracomment>data/examples.py</extracomment>
      <translation>Ví dụ tin cậy {number} có “{value}” ở “{name}”, nhưng ở đó cần một số.</translation>
    </message>
    <message>
      <source>Trusted example {number} has “{value}” for “{name}”, which no row to learn from has.</source>
      <extracomment>data/examples.py</extracomment>
      <translation>Ví dụ tin cậy {number} có “{value}” ở “{name}”, nhưng không dòng huấn luyện nào có giá trị đó.</translation>
    </message>
    <message>
      <source>Trusted example {number} is outside the bounds.</source>
      <extracomment>learning/knowledge/objections.py</extracomment>
      <translation>Ví dụ tin cậy {number} nằm ngoài các cận.</translation>
    </message>
    <message>
      <source>Trusted example {number} needs a value for “{name}”.</source>
      <extracomment>data/examples.py</extracomment>
      <translation>Ví dụ tin cậy {number} cần giá trị cho “{name}”.</translation>
    </message>
    <message>
      <source>Trusted example {number} needs values for the inputs, such as “{name}”.</source>
      <extracomment>data/examples.py</extracomment>
      <translation>Ví dụ tin cậy {number} cần giá trị cho các đầu vào, như “{name}”.</translation>
    </message>
    <message>
      <source>Trusted example {number} says {wanted}, but the rules answer {value}.</source>
      <extracomment>analysis/checks/facts.py</extracomment>
      <translation>Ví dụ tin cậy {number} cho {wanted}, nhưng các luật cho {value}.</translation>
    </message>
    <message>
      <source>Trusted examples</source>
      <extracomment>docks/knowledge/examples.py</extracomment>
      <translation>Ví dụ tin cậy</translation>
    </message>
    <message>
      <source>Truth scale</source>
      <extracomment>plots/truths.py</extracomment>
      <translation>Thang chân lý</translation>
    </message>
    <message>
      <source>Try It</source>
      <extracomment>docks/checks.py</extracomment>
      <translation>Thử</translation>
    </message>
    <message>
      <source>Try it</source>
      <extracomment>views/surface.py</extracomment>
      <translation>Thử</translation>
    </message>
    <message>
      <source>Trying the other methods</source>
      <extracomment>learning/methods.py</extracomment>
      <translation>Đang thử các phương pháp khác</translation>
    </message>
    <message>
      <source>Tube (epsilon)</source>
      <extracomment>learning/svm/settings.py</extracomment>
      <translation>Ống (epsilon)</translation>
    </message>
    <message>
      <source>Tuesday</source>
      <extracomment>series/wording.py</extracomment>
      <translation>Thứ Ba</translation>
    </message>
    <message>
      <source>Tuned</source>
      <extracomment>views/svm_steps.py</extracomment>
      <translation>Đã tinh chỉnh</translation>
    </message>
    <message>
      <source>Tuning the type-2 grades</source>
      <extracomment>learning/type2/learner.py</extracomment>
      <translation>Đang tinh chỉnh độ thuộc loại hai</translation>
    </message>
    <message>
      <source>Turkish</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Tiếng Thổ Nhĩ Kỳ</translation>
    </message>
    <message>
      <source>Turn a spreadsheet into a few IF-THEN rules that you can read, check and use.</source>
      <extracomment>views/welcome.py</extracomment>
      <translation>Biến bảng tính thành vài luật NẾU-THÌ mà bạn đọc được, kiểm tra được và dùng được.</translation>
    </message>
    <message>
      <source>Two columns are headed “{name}”.</source>
      <extracomment>formats/rule_text/rows.py</extracomment>
      <translation>Có hai cột cùng tiêu đề “{name}”.</translation>
    </message>
    <message>
      <source>Two variables have the same name.</source>
      <extracomment>model/system.py</extracomment>
      <translation>Có hai biến trùng tên.</translation>
    </message>
    <message>
      <source>Two words of “{name}” have the same name.</source>
      <extracomment>model/variables.py</extracomment>
      <translation>Có hai từ của “{name}” trùng tên.</translation>
    </message>
    <message>
      <source>Two-sided Gaussian</source>
      <extracomment>model/sets.py</extracomment>
      <translation>Gauss hai phía</translation>
    </message>
    <message>
      <source>Type 1</source>
      <extracomment>model/system.py</extracomment>
      <translation>Loại một</translation>
    </message>
    <message>
      <source>Type Rules</source>
      <extracomment>docks/rules/editor.py</extracomment>
      <translation>Gõ luật</translation>
    </message>
    <message>
      <source>Type a rule on each line: IF … is … AND … is … THEN … is …</source>
      <extracomment>docks/rules/editor.py</extracomment>
      <translation>Gõ mỗi luật một dòng: NẾU … là … VÀ … là … THÌ … là …</translation>
    </message>
    <message>
      <source>Type or paste cases that you are sure of. Each counts as several rows, and none is a test. A blank input counts as its typical value. Delete clears the selected cells.</source>
      <extracomment>docks/knowledge/examples.py</extracomment>
      <translation>Gõ hoặc dán các trường hợp bạn biết chắc. Mỗi trường hợp được tính như nhiều dòng và không dùng để kiểm thử. Đầu vào trống được tính là giá trị điển hình. Phím Delete xóa các ô đang chọn.</translation>
    </message>
    <message>
      <source>Type-1 grades are numbers. Hedge-algebraic grades are words, such as “very true”. Interval grades lie between a lower and an upper set. The words and rules stay the same.</source>
      <extracomment>docks/kind.py</extracomment>
      <translation>Độ thuộc loại một là số. Độ thuộc đại số gia tử là từ, như “rất đúng”. Độ thuộc khoảng nằm giữa tập dưới và tập trên. Các từ và luật vẫn giữ nguyên.</translation>
    </message>
    <message>
      <source>Type-2 could not be validated, so the type-1 rules are kept.</source>
      <extracomment>learning/type2/learner.py</extracomment>
      <translation>Không kiểm chứng được loại hai, nên các luật loại một được giữ lại.</translation>
    </message>
    <message>
      <source>Type-2 did not help.</source>
      <extracomment>jobs/summary.py</extracomment>
      <translation>Loại hai không giúp được gì.</translation>
    </message>
    <message>
      <source>Type-2 did not lower the error in validation, so the type-1 rules are kept.</source>
      <extracomment>learning/type2/learner.py</extracomment>
      <translation>Loại hai không giảm được sai số kiểm chứng, nên các luật loại một được giữ lại.</translation>
    </message>
    <message>
      <source>Type-2 gained less than 1%.</source>
      <extracomment>jobs/summary.py</extracomment>
      <translation>Loại hai cải thiện chưa tới 1%.</translation>
    </message>
    <message>
      <source>Type-2 is {gain} better.</source>
      <extracomment>jobs/summary.py</extracomment>
      <translation>Loại hai tốt hơn {gain}.</translation>
    </message>
    <message>
      <source>Typical</source>
      <extracomment>report/content.py</extracomment>
      <translation>Điển hình</translation>
    </message>
    <message>
      <source>Typical error</source>
      <extracomment>views/convergence.py</extracomment>
      <translation>Sai số điển hình</translation>
    </message>
    <message>
      <source>Typical error ({unit})</source>
      <extracomment>views/convergence.py</extracomment>
      <translation>Sai số điển hình ({unit})</translation>
    </message>
    <message>
      <source>Typically off by {figure} on the {rows} latest rows, which learning never saw.</source>
      <extracomment>analysis/verdict.py</extracomment>
      <translation>Thường lệch {figure} trên {rows} dòng mới nhất, chưa gặp khi học.</translation>
    </message>
    <message>
      <source>Typically off by {figure} on {rows} rows that learning never saw.</source>
      <extracomment>analysis/verdict.py</extracomment>
      <translation>Thường lệch {figure} trên {rows} dòng chưa gặp khi học.</translation>
    </message>
    <message>
      <source>Under each rule's number is its share of the answer. Click a line to select the rule.</source>
      <extracomment>views/try_it/diagram.py</extracomment>
      <translation>Dưới số của mỗi luật là phần đóng góp của nó vào kết quả. Nhấp một hàng để chọn luật.</translation>
    </message>
    <message>
      <source>Under the names</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Dưới dòng tên</translation>
    </message>
    <message>
      <source>Undo</source>
      <extracomment>actions.py</extracomment>
      <translation>Hoàn tác</translation>
    </message>
    <message>
      <source>Unit</source>
      <extracomment>views/memberships/form.py</extracomment>
      <translation>Đơn vị</translation>
    </message>
    <message>
      <source>Unlock Rules</source>
      <extracomment>docks/rules/commands.py</extracomment>
      <translation>Mở khóa luật</translation>
    </message>
    <message>
      <source>Unlock Word</source>
      <extracomment>views/memberships/form.py</extracomment>
      <translation>Mở khóa từ</translation>
    </message>
    <message>
      <source>Untick a rule to switch it off.</source>
      <extracomment>docks/rules/listing.py</extracomment>
      <translation>Bỏ chọn một luật để tắt nó.</translation>
    </message>
    <message>
      <source>Untitled</source>
      <extracomment>document.py</extracomment>
      <translation>Chưa đặt tên</translation>
    </message>
    <message>
      <source>Unused words removed: {count}</source>
      <extracomment>analysis/simplify/search.py</extracomment>
      <translation>Số từ không dùng đã xóa: {count}</translation>
    </message>
    <message>
      <source>Use Another &amp;Table…</source>
      <extracomment>actions.py</extracomment>
      <translation>Dùng &amp;bảng khác…</translation>
    </message>
    <message>
      <source>Use Another Table</source>
      <extracomment>commands.py</extracomment>
      <translation>Dùng bảng khác</translation>
    </message>
    <message>
      <source>Use These Rules</source>
      <extracomment>dialogs/simplify.py</extracomment>
      <translation>Dùng các luật này</translation>
    </message>
    <message>
      <source>Use it as it is</source>
      <extracomment>docks/logic.py</extracomment>
      <translation>Dùng nguyên giá trị</translation>
    </message>
    <message>
      <source>Use its stand-in</source>
      <extracomment>docks/logic.py</extracomment>
      <translation>Dùng giá trị thay thế</translation>
    </message>
    <message>
      <source>Use my variables and words</source>
      <extracomment>docks/knowledge/dock.py</extracomment>
      <translation>Dùng biến và từ của tôi</translation>
    </message>
    <message>
      <source>Use the Second</source>
      <extracomment>views/models.py</extracomment>
      <translation>Dùng bản thứ hai</translation>
    </message>
    <message>
      <source>Use the nearest rule</source>
      <extracomment>docks/logic.py</extracomment>
      <translation>Dùng luật gần nhất</translation>
    </message>
    <message>
      <source>Use the output's stand-in</source>
      <extracomment>docks/logic.py</extracomment>
      <translation>Dùng giá trị thay thế của đầu ra</translation>
    </message>
    <message>
      <source>Usual</source>
      <extracomment>model/vocabulary.py</extracomment>
      <translation>Bình thường</translation>
    </message>
    <message>
      <source>Value</source>
      <extracomment>report/method.py</extracomment>
      <translation>Giá trị</translation>
    </message>
    <message>
      <source>Values</source>
      <extracomment>report/content.py</extracomment>
      <translation>Giá trị</translation>
    </message>
    <message>
      <source>Values are natural logarithms.</source>
      <extracomment>series/telling.py</extracomment>
      <translation>Các giá trị là lôgarit tự nhiên.</translation>
    </message>
    <message>
      <source>Values of zero or less have no logarithm, and count as gaps. Learn the forecast again.</source>
      <extracomment>jobs/forecasting.py</extracomment>
      <translation>Giá trị không dương không có lôgarit nên được coi là thiếu. Hãy học lại dự báo.</translation>
    </message>
    <message>
      <source>Variable</source>
      <extracomment>docks/fcm.py</extracomment>
      <translation>Biến</translation>
    </message>
    <message>
      <source>Variable's name</source>
      <extracomment>views/memberships/form.py</extracomment>
      <translation>Tên biến</translation>
    </message>
    <message>
      <source>Variables</source>
      <extracomment>report/content.py</extracomment>
      <translation>Các biến</translation>
    </message>
    <message>
      <source>Very</source>
      <extracomment>docks/kind.py</extracomment>
      <translation>Rất</translation>
    </message>
    <message>
      <source>Vietnamese</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Tiếng Việt</translation>
    </message>
    <message>
      <source>WITH</source>
      <extracomment>formats/rule_text/keywords.py</extracomment>
      <translation>VỚI</translation>
    </message>
    <message>
      <source>Warm</source>
      <extracomment>model/designs.py</extracomment>
      <translation>Ấm</translation>
    </message>
    <message>
      <source>Wednesday</source>
      <extracomment>series/wording.py</extracomment>
      <translation>Thứ Tư</translation>
    </message>
    <message>
      <source>Weighing the rules</source>
      <extracomment>analysis/evidence.py</extracomment>
      <translation>Đang đánh giá các luật</translation>
    </message>
    <message>
      <source>Weight</source>
      <extracomment>docks/rules/dialog.py</extracomment>
      <translation>Trọng số</translation>
    </message>
    <message>
      <source>Weighted average (TSK)</source>
      <extracomment>model/variables.py</extracomment>
      <translation>Trung bình có trọng số (TSK)</translation>
    </message>
    <message>
      <source>Weighted sum</source>
      <extracomment>model/variables.py</extracomment>
      <translation>Tổng có trọng số</translation>
    </message>
    <message>
      <source>Western</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Tây Âu</translation>
    </message>
    <message>
      <source>What I know</source>
      <extracomment>main_window.py</extracomment>
      <translation>Điều tôi biết</translation>
    </message>
    <message>
      <source>What a support-vector rule concludes. A formula is more exact, and a value is easier to read.</source>
      <extracomment>learning/svm/settings.py</extracomment>
      <translation>Dạng kết luận của luật véc-tơ hỗ trợ. Công thức chính xác hơn, còn giá trị dễ đọc hơn.</translation>
    </message>
    <message>
      <source>What the column holds</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>Kiểu dữ liệu của cột</translation>
    </message>
    <message>
      <source>What the words mean</source>
      <extracomment>report/content.py</extracomment>
      <translation>Ý nghĩa của các từ</translation>
    </message>
    <message>
      <source>What was kept came from earlier learning. If that used these rows, the validation errors are too hopeful, and so is the test unless the same rows were held out then.</source>
      <extracomment>learning/knowledge/honouring.py</extracomment>
      <translation>Phần được giữ đến từ lần học trước. Nếu lần đó dùng các dòng này thì sai số kiểm chứng quá lạc quan; kết quả kiểm thử cũng vậy, trừ khi lần đó để riêng đúng các dòng này.</translation>
    </message>
    <message>
      <source>What you know helps most when the rows are few or noisy.</source>
      <extracomment>docks/knowledge/dock.py</extracomment>
      <translation>Điều bạn biết có ích nhất khi dữ liệu ít hoặc nhiễu.</translation>
    </message>
    <message>
      <source>When no rule fires, MATLAB gives the middle of the range.</source>
      <extracomment>formats/model_files/fis_writing.py</extracomment>
      <translation>Khi không luật nào kích hoạt, MATLAB cho điểm giữa miền giá trị.</translation>
    </message>
    <message>
      <source>When no rule fires, fuzzylite gives no answer.</source>
      <extracomment>formats/model_files/fll_writing.py</extracomment>
      <translation>Khi không luật nào kích hoạt, fuzzylite không cho kết quả.</translation>
    </message>
    <message>
      <source>When no rule fires, the answer is the output's stand-in value.</source>
      <extracomment>formats/model_files/fcl_writing.py</extracomment>
      <translation>Khi không luật nào kích hoạt, kết quả là giá trị thay thế của đầu ra.</translation>
    </message>
    <message>
      <source>When no rule fires, “{name}” no longer keeps its last answer: each row stands alone.</source>
      <extracomment>formats/model_files/draft.py</extracomment>
      <translation>Khi không luật nào kích hoạt, “{name}” không còn giữ kết quả trước: mỗi dòng được tính riêng.</translation>
    </message>
    <message>
      <source>When no rule fires, “{name}” now gives the middle of its range, and not a blank.</source>
      <extracomment>formats/model_files/building.py</extracomment>
      <translation>Khi không luật nào kích hoạt, “{name}” nay cho điểm giữa miền giá trị thay vì để trống.</translation>
    </message>
    <message>
      <source>Where “{name}” has several equal tops, some programs take only the first.</source>
      <extracomment>formats/model_files/flattening.py</extracomment>
      <translation>Khi “{name}” có nhiều đỉnh bằng nhau, một số chương trình chỉ lấy đỉnh đầu tiên.</translation>
    </message>
    <message>
      <source>While this is ticked, moving a word moves its neighbours' feet, so that no gap opens.</source>
      <extracomment>views/memberships/tab.py</extracomment>
      <translation>Khi chọn ô này, dời một từ sẽ dời cả chân của các từ kề, nên không sinh chỗ hở.</translation>
    </message>
    <message>
      <source>Widen {words}</source>
      <extracomment>analysis/checks/gap_fixes.py</extracomment>
      <translation>Nới rộng {words}</translation>
    </message>
    <message>
      <source>Width</source>
      <extracomment>model/sets.py</extracomment>
      <translation>Độ rộng</translation>
    </message>
    <message>
      <source>Width (sigma)</source>
      <extracomment>learning/svm/settings.py</extracomment>
      <translation>Độ rộng (sigma)</translation>
    </message>
    <message>
      <source>Winter</source>
      <extracomment>series/wording.py</extracomment>
      <translation>Đông</translation>
    </message>
    <message>
      <source>Without it</source>
      <extracomment>docks/rules/listing.py</extracomment>
      <translation>Nếu bỏ</translation>
    </message>
    <message>
      <source>Word</source>
      <extracomment>views/memberships/form.py</extracomment>
      <translation>Từ</translation>
    </message>
    <message>
      <source>Word's name</source>
      <extracomment>views/memberships/form.py</extracomment>
      <translation>Tên của từ</translation>
    </message>
    <message>
      <source>Words a variable</source>
      <extracomment>docks/checks.py</extracomment>
      <translation>Từ mỗi biến</translation>
    </message>
    <message>
      <source>Words merged into a neighbour: {count}</source>
      <extracomment>analysis/simplify/search.py</extracomment>
      <translation>Số từ gộp vào từ kề: {count}</translation>
    </message>
    <message>
      <source>Working out the forecast…</source>
      <extracomment>views/forecast/tab.py</extracomment>
      <translation>Đang tính dự báo…</translation>
    </message>
    <message>
      <source>Worst rows</source>
      <extracomment>views/accuracy.py</extracomment>
      <translation>Dòng sai nhất</translation>
    </message>
    <message>
      <source>Write numbers with a point and no commas, such as 1234.5.</source>
      <extracomment>formats/rule_text/formulas.py</extracomment>
      <translation>Hãy viết số bằng dấu chấm, không dùng dấu phẩy, ví dụ 1234.5.</translation>
    </message>
    <message>
      <source>Writing the report</source>
      <extracomment>report/content.py</extracomment>
      <translation>Đang viết báo cáo</translation>
    </message>
    <message>
      <source>Written without brackets, the rules would be too long.</source>
      <extracomment>formats/model_files/rewriting.py</extracomment>
      <translation>Nếu viết không có dấu ngoặc, các luật sẽ quá dài.</translation>
    </message>
    <message>
      <source>Yes</source>
      <extracomment>series/settings.py</extracomment>
      <translation>Có</translation>
    </message>
    <message>
      <source>Your facts are about “{name}”. They are set aside while you predict another column.</source>
      <extracomment>docks/knowledge/dock.py</extracomment>
      <translation>Những điều bạn biết là về “{name}”. Chúng tạm không được dùng khi bạn dự đoán cột khác.</translation>
    </message>
    <message>
      <source>Your input “{name}” is left out: it is not among the columns to learn from.</source>
      <extracomment>learning/knowledge/frame.py</extracomment>
      <translation>Đầu vào “{name}” của bạn bị bỏ ra: nó không thuộc các cột dùng để học.</translation>
    </message>
    <message>
      <source>Your model has no output named “{name}”. Rename its output, or predict another column.</source>
      <extracomment>learning/knowledge/frame.py</extracomment>
      <translation>Mô hình của bạn không có đầu ra tên “{name}”. Hãy đổi tên đầu ra, hoặc dự đoán cột khác.</translation>
    </message>
    <message>
      <source>Your rules come from another: {method}.</source>
      <extracomment>views/convergence.py</extracomment>
      <translation>Các luật của bạn đến từ phương pháp khác: {method}.</translation>
    </message>
    <message>
      <source>Your work is as it was.</source>
      <extracomment>main_window.py</extracomment>
      <translation>Công việc của bạn vẫn còn nguyên.</translation>
    </message>
    <message>
      <source>Z curve</source>
      <extracomment>model/sets.py</extracomment>
      <translation>Đường chữ Z</translation>
    </message>
    <message>
      <source>a closing bracket</source>
      <extracomment>formats/rule_text/formulas.py</extracomment>
      <translation>dấu đóng ngoặc</translation>
    </message>
    <message>
      <source>a number from 0 to 1</source>
      <extracomment>formats/rule_text/clauses.py</extracomment>
      <translation>một số từ 0 đến 1</translation>
    </message>
    <message>
      <source>a number or a formula</source>
      <extracomment>formats/rule_text/clauses.py</extracomment>
      <translation>một số hoặc một công thức</translation>
    </message>
    <message>
      <source>a number or an input</source>
      <extracomment>formats/rule_text/formulas.py</extracomment>
      <translation>một số hoặc một đầu vào</translation>
    </message>
    <message>
      <source>a number, a formula or {word}</source>
      <extracomment>formats/rule_text/clauses.py</extracomment>
      <translation>một số, một công thức hoặc {word}</translation>
    </message>
    <message>
      <source>a word of “{name}” ({names})</source>
      <extracomment>formats/rule_text/lexicon.py</extracomment>
      <translation>một từ của “{name}” ({names})</translation>
    </message>
    <message>
      <source>a word of “{name}”, which has none yet</source>
      <extracomment>formats/rule_text/lexicon.py</extracomment>
      <translation>một từ của “{name}” (biến này chưa có từ nào)</translation>
    </message>
    <message>
      <source>about</source>
      <extracomment>analysis/reasons.py</extracomment>
      <translation>khoảng</translation>
    </message>
    <message>
      <source>against</source>
      <extracomment>views/surface.py</extracomment>
      <translation>theo</translation>
    </message>
    <message>
      <source>all of these are true (AND)</source>
      <extracomment>docks/rules/dialog.py</extracomment>
      <translation>tất cả đều đúng (VÀ)</translation>
    </message>
    <message>
      <source>an input ({names})</source>
      <extracomment>formats/rule_text/lexicon.py</extracomment>
      <translation>một đầu vào ({names})</translation>
    </message>
    <message>
      <source>an input or output ({names})</source>
      <extracomment>formats/rule_text/lexicon.py</extracomment>
      <translation>một đầu vào hoặc đầu ra ({names})</translation>
    </message>
    <message>
      <source>an output ({names})</source>
      <extracomment>formats/rule_text/lexicon.py</extracomment>
      <translation>một đầu ra ({names})</translation>
    </message>
    <message>
      <source>and</source>
      <extracomment>views/surface.py</extracomment>
      <translation>và</translation>
    </message>
    <message>
      <source>any</source>
      <extracomment>docks/rules/listing.py</extracomment>
      <translation>bất kỳ</translation>
    </message>
    <message>
      <source>any input</source>
      <extracomment>analysis/checks/gaps.py</extracomment>
      <translation>mọi đầu vào</translation>
    </message>
    <message>
      <source>any of these is true (OR)</source>
      <extracomment>docks/rules/dialog.py</extracomment>
      <translation>ít nhất một điều đúng (HOẶC)</translation>
    </message>
    <message>
      <source>any value</source>
      <extracomment>docks/rules/dialog.py</extracomment>
      <translation>giá trị bất kỳ</translation>
    </message>
    <message>
      <source>as edited</source>
      <extracomment>status.py</extracomment>
      <translation>sau khi sửa</translation>
    </message>
    <message>
      <source>as learned</source>
      <extracomment>status.py</extracomment>
      <translation>lúc học xong</translation>
    </message>
    <message>
      <source>at least</source>
      <extracomment>formats/rule_text/keywords.py</extracomment>
      <translation>tối thiểu</translation>
    </message>
    <message>
      <source>at most</source>
      <extracomment>formats/rule_text/keywords.py</extracomment>
      <translation>tối đa</translation>
    </message>
    <message>
      <source>before the refit</source>
      <extracomment>status.py</extracomment>
      <translation>trước khi học lại</translation>
    </message>
    <message>
      <source>before your edits</source>
      <extracomment>status.py</extracomment>
      <translation>trước khi sửa</translation>
    </message>
    <message>
      <source>before your edits: off by {error} in the back-test</source>
      <extracomment>views/forecast/state.py</extracomment>
      <translation>trước khi sửa: lệch {error} khi thử quá khứ</translation>
    </message>
    <message>
      <source>broken facts</source>
      <extracomment>analysis/checks/facts.py</extracomment>
      <translation>chỗ trái với điều đã biết</translation>
    </message>
    <message>
      <source>change in {name}</source>
      <extracomment>series/wording.py</extracomment>
      <translation>thay đổi của {name}</translation>
    </message>
    <message>
      <source>conflicts</source>
      <extracomment>analysis/checks/pairs.py</extracomment>
      <translation>mâu thuẫn</translation>
    </message>
    <message>
      <source>day</source>
      <extracomment>series/wording.py</extracomment>
      <translation>ngày trong tuần</translation>
    </message>
    <message>
      <source>days</source>
      <extracomment>series/wording.py</extracomment>
      <translation>ngày</translation>
    </message>
    <message>
      <source>down from {error}</source>
      <extracomment>status.py</extracomment>
      <translation>giảm từ {error}</translation>
    </message>
    <message>
      <source>duplicates</source>
      <extracomment>analysis/checks/pairs.py</extracomment>
      <translation>luật trùng</translation>
    </message>
    <message>
      <source>extra change in {name}</source>
      <extracomment>series/wording.py</extracomment>
      <translation>thay đổi thêm của {name}</translation>
    </message>
    <message>
      <source>extra growth in {name}</source>
      <extracomment>series/wording.py</extracomment>
      <translation>tăng trưởng thêm của {name}</translation>
    </message>
    <message>
      <source>f-SVM</source>
      <extracomment>learning/settings.py</extracomment>
      <translation>f-SVM</translation>
    </message>
    <message>
      <source>falls with</source>
      <extracomment>docks/knowledge/facts.py</extracomment>
      <translation>giảm theo</translation>
    </message>
    <message>
      <source>false</source>
      <extracomment>formats/rule_text/rows.py</extracomment>
      <translation>sai</translation>
    </message>
    <message>
      <source>findings</source>
      <extracomment>analysis/checks/report.py</extracomment>
      <translation>vấn đề</translation>
    </message>
    <message>
      <source>fuzzylite 6 takes anything under a millionth as zero, so answers differ where rules fire only very faintly, or a range is very narrow.</source>
      <extracomment>formats/model_files/fll_writing.py</extracomment>
      <translation>fuzzylite 6 coi mọi số dưới một phần triệu là không, nên kết quả sẽ khác khi luật kích hoạt rất yếu hoặc miền giá trị rất hẹp.</translation>
    </message>
    <message>
      <source>fuzzylite model</source>
      <extracomment>formats/exports.py</extracomment>
      <translation>Mô hình fuzzylite</translation>
    </message>
    <message>
      <source>fuzzylite's figures can differ a little: it samples an output, and Fuzzyloom is exact.</source>
      <extracomment>formats/model_files/fll_reading.py</extracomment>
      <translation>Số của fuzzylite có thể hơi khác: nó lấy mẫu đầu ra, còn Fuzzyloom tính chính xác.</translation>
    </message>
    <message>
      <source>gaps</source>
      <extracomment>analysis/checks/gaps.py</extracomment>
      <translation>chỗ hở</translation>
    </message>
    <message>
      <source>growth in {name}</source>
      <extracomment>series/wording.py</extracomment>
      <translation>tăng trưởng của {name}</translation>
    </message>
    <message>
      <source>holds</source>
      <extracomment>dialogs/reading.py</extracomment>
      <translation>chứa</translation>
    </message>
    <message>
      <source>hours</source>
      <extracomment>series/wording.py</extracomment>
      <translation>giờ</translation>
    </message>
    <message>
      <source>is</source>
      <extracomment>analysis/reasons.py</extracomment>
      <translation>là</translation>
    </message>
    <message>
      <source>is never above</source>
      <extracomment>docks/knowledge/facts.py</extracomment>
      <translation>không quá</translation>
    </message>
    <message>
      <source>is never below</source>
      <extracomment>docks/knowledge/facts.py</extracomment>
      <translation>không dưới</translation>
    </message>
    <message>
      <source>less {truth}</source>
      <extracomment>model/algebra.py</extracomment>
      <translation>ít {truth}</translation>
    </message>
    <message>
      <source>log {name}</source>
      <extracomment>series/wording.py</extracomment>
      <translation>lôgarit {name}</translation>
    </message>
    <message>
      <source>minutes</source>
      <extracomment>series/wording.py</extracomment>
      <translation>phút</translation>
    </message>
    <message>
      <source>months</source>
      <extracomment>series/wording.py</extracomment>
      <translation>tháng</translation>
    </message>
    <message>
      <source>more {truth}</source>
      <extracomment>model/algebra.py</extracomment>
      <translation>khá {truth}</translation>
    </message>
    <message>
      <source>nearly all</source>
      <extracomment>docks/checks.py</extracomment>
      <translation>gần hết</translation>
    </message>
    <message>
      <source>no</source>
      <extracomment>formats/rule_text/cells.py</extracomment>
      <translation>không</translation>
    </message>
    <message>
      <source>no answer</source>
      <extracomment>views/try_it/tab.py</extracomment>
      <translation>không có kết quả</translation>
    </message>
    <message>
      <source>no conclusion</source>
      <extracomment>docks/rules/dialog.py</extracomment>
      <translation>không kết luận</translation>
    </message>
    <message>
      <source>no input</source>
      <extracomment>report/content.py</extracomment>
      <translation>không có đầu vào</translation>
    </message>
    <message>
      <source>no rule</source>
      <extracomment>docks/rules/cells.py</extracomment>
      <translation>không có luật</translation>
    </message>
    <message>
      <source>no rule fired</source>
      <extracomment>inference/inputs.py</extracomment>
      <translation>không luật nào kích hoạt</translation>
    </message>
    <message>
      <source>not</source>
      <extracomment>formats/rule_text/keywords.py</extracomment>
      <translation>không</translation>
    </message>
    <message>
      <source>not tested since edits</source>
      <extracomment>views/models.py</extracomment>
      <translation>chưa kiểm thử từ khi sửa</translation>
    </message>
    <message>
      <source>not used</source>
      <extracomment>docks/fcm.py</extracomment>
      <translation>không dùng</translation>
    </message>
    <message>
      <source>nothing else (a curve)</source>
      <extracomment>views/surface.py</extracomment>
      <translation>không gì khác (đường cong)</translation>
    </message>
    <message>
      <source>nothing more</source>
      <extracomment>formats/rule_text/clauses.py</extracomment>
      <translation>kết thúc tại đây</translation>
    </message>
    <message>
      <source>off</source>
      <extracomment>formats/rule_text/rows.py</extracomment>
      <translation>tắt</translation>
    </message>
    <message>
      <source>off by {error} in the back-test</source>
      <extracomment>views/forecast/state.py</extracomment>
      <translation>lệch {error} khi thử quá khứ</translation>
    </message>
    <message>
      <source>on</source>
      <extracomment>formats/rule_text/rows.py</extracomment>
      <translation>bật</translation>
    </message>
    <message>
      <source>or</source>
      <extracomment>analysis/checks/gaps.py</extracomment>
      <translation>hoặc</translation>
    </message>
    <message>
      <source>output</source>
      <extracomment>views/memberships/variables.py</extracomment>
      <translation>đầu ra</translation>
    </message>
    <message>
      <source>over 99%</source>
      <extracomment>analysis/reasons.py</extracomment>
      <translation>trên 99%</translation>
    </message>
    <message>
      <source>possibly {truth}</source>
      <extracomment>model/algebra.py</extracomment>
      <translation>có thể {truth}</translation>
    </message>
    <message>
      <source>quarter</source>
      <extracomment>series/wording.py</extracomment>
      <translation>quý</translation>
    </message>
    <message>
      <source>quarters</source>
      <extracomment>series/wording.py</extracomment>
      <translation>quý</translation>
    </message>
    <message>
      <source>region</source>
      <extracomment>series/fitting.py</extracomment>
      <translation>vùng</translation>
    </message>
    <message>
      <source>rises with</source>
      <extracomment>docks/knowledge/facts.py</extracomment>
      <translation>tăng theo</translation>
    </message>
    <message>
      <source>rule</source>
      <extracomment>formats/rule_text/keywords.py</extracomment>
      <translation>luật</translation>
    </message>
    <message>
      <source>search</source>
      <extracomment>docks/fcm.py</extracomment>
      <translation>tự tìm</translation>
    </message>
    <message>
      <source>season</source>
      <extracomment>series/wording.py</extracomment>
      <translation>mùa</translation>
    </message>
    <message>
      <source>seasonal change in {name}</source>
      <extracomment>series/wording.py</extracomment>
      <translation>thay đổi theo mùa của {name}</translation>
    </message>
    <message>
      <source>seasonal effect</source>
      <extracomment>series/choosing.py</extracomment>
      <translation>ảnh hưởng mùa</translation>
    </message>
    <message>
      <source>seasonal growth in {name}</source>
      <extracomment>series/wording.py</extracomment>
      <translation>tăng trưởng theo mùa của {name}</translation>
    </message>
    <message>
      <source>similar words</source>
      <extracomment>analysis/checks/words.py</extracomment>
      <translation>từ giống nhau</translation>
    </message>
    <message>
      <source>somewhat</source>
      <extracomment>formats/rule_text/keywords.py</extracomment>
      <translation>hơi</translation>
    </message>
    <message>
      <source>steps</source>
      <extracomment>series/wording.py</extracomment>
      <translation>bước</translation>
    </message>
    <message>
      <source>sure</source>
      <extracomment>formats/rule_text/keywords.py</extracomment>
      <translation>chắc chắn</translation>
    </message>
    <message>
      <source>the end of the rule</source>
      <extracomment>formats/rule_text/reading.py</extracomment>
      <translation>kết thúc luật</translation>
    </message>
    <message>
      <source>the name of an input or output, or Weight</source>
      <extracomment>formats/rule_text/rows.py</extracomment>
      <translation>tên một đầu vào, đầu ra, hoặc Trọng số</translation>
    </message>
    <message>
      <source>time of day</source>
      <extracomment>series/wording.py</extracomment>
      <translation>buổi</translation>
    </message>
    <message>
      <source>to</source>
      <extracomment>views/memberships/form.py</extracomment>
      <translation>đến</translation>
    </message>
    <message>
      <source>too far ahead to test</source>
      <extracomment>jobs/forecasting.py</extracomment>
      <translation>quá xa để kiểm thử</translation>
    </message>
    <message>
      <source>training error {error}</source>
      <extracomment>status.py</extracomment>
      <translation>sai số huấn luyện {error}</translation>
    </message>
    <message>
      <source>true</source>
      <extracomment>formats/rule_text/rows.py</extracomment>
      <translation>đúng</translation>
    </message>
    <message>
      <source>under 1%</source>
      <extracomment>analysis/reasons.py</extracomment>
      <translation>dưới 1%</translation>
    </message>
    <message>
      <source>unit</source>
      <extracomment>views/memberships/form.py</extracomment>
      <translation>đơn vị</translation>
    </message>
    <message>
      <source>unused</source>
      <extracomment>views/memberships/variables.py</extracomment>
      <translation>không dùng</translation>
    </message>
    <message>
      <source>unused words</source>
      <extracomment>analysis/checks/words.py</extracomment>
      <translation>từ không dùng</translation>
    </message>
    <message>
      <source>up from {error}</source>
      <extracomment>status.py</extracomment>
      <translation>tăng từ {error}</translation>
    </message>
    <message>
      <source>very</source>
      <extracomment>formats/rule_text/keywords.py</extracomment>
      <translation>rất</translation>
    </message>
    <message>
      <source>very {truth}</source>
      <extracomment>model/algebra.py</extracomment>
      <translation>rất {truth}</translation>
    </message>
    <message>
      <source>weeks</source>
      <extracomment>series/wording.py</extracomment>
      <translation>tuần</translation>
    </message>
    <message>
      <source>weight</source>
      <extracomment>formats/rule_text/keywords.py</extracomment>
      <translation>trọng số</translation>
    </message>
    <message>
      <source>whatever the inputs, {answer}</source>
      <extracomment>analysis/reasons.py</extracomment>
      <translation>với mọi đầu vào, {answer}</translation>
    </message>
    <message>
      <source>with</source>
      <extracomment>views/models.py</extracomment>
      <translation>với</translation>
    </message>
    <message>
      <source>working days</source>
      <extracomment>series/wording.py</extracomment>
      <translation>ngày làm việc</translation>
    </message>
    <message>
      <source>years</source>
      <extracomment>series/wording.py</extracomment>
      <translation>năm</translation>
    </message>
    <message>
      <source>yes</source>
      <extracomment>docks/rules/listing.py</extracomment>
      <translation>có</translation>
    </message>
    <message>
      <source>yes or no</source>
      <extracomment>formats/rule_text/rows.py</extracomment>
      <translation>“có” hoặc “không”</translation>
    </message>
    <message>
      <source>{count:,} rows of “{actual}” were predicted as “{predicted}”.</source>
      <extracomment>views/confusion.py</extracomment>
      <translation>{count:,} dòng “{actual}” được dự đoán là “{predicted}”.</translation>
    </message>
    <message>
      <source>{count:,} rules</source>
      <extracomment>text.py</extracomment>
      <translation>{count:,} luật</translation>
    </message>
    <message>
      <source>{count} more</source>
      <extracomment>analysis/checks/report.py</extracomment>
      <translation>{count} mục khác</translation>
    </message>
    <message>
      <source>{count} other rules share the rest ({share}).</source>
      <extracomment>analysis/reasons.py</extracomment>
      <translation>{count} luật khác góp phần còn lại ({share}).</translation>
    </message>
    <message>
      <source>{count} support vectors, for the recommended model</source>
      <extracomment>views/svm_steps.py</extracomment>
      <translation>{count} véc-tơ hỗ trợ, cho mô hình nên dùng</translation>
    </message>
    <message>
      <source>{count} words</source>
      <extracomment>views/memberships/tab.py</extracomment>
      <translation>{count} từ</translation>
    </message>
    <message>
      <source>{error}, as edited</source>
      <extracomment>views/models.py</extracomment>
      <translation>{error}, sau khi sửa</translation>
    </message>
    <message>
      <source>{file}: {rows:,} rows</source>
      <extracomment>docks/data.py</extracomment>
      <translation>{file}: {rows:,} dòng</translation>
    </message>
    <message>
      <source>{first} with {others}</source>
      <extracomment>analysis/checks/gaps.py</extracomment>
      <translation>{first} với {others}</translation>
    </message>
    <message>
      <source>{keywords} or the end of the rule</source>
      <extracomment>formats/rule_text/reading.py</extracomment>
      <translation>{keywords} hoặc kết thúc luật</translation>
    </message>
    <message>
      <source>{low} to {high}</source>
      <extracomment>report/content.py</extracomment>
      <translation>{low} đến {high}</translation>
    </message>
    <message>
      <source>{name}
{kind}. Blank cells: {blanks:,}.</source>
      <extracomment>docks/data.py</extracomment>
      <translation>{name}
{kind}. Số ô trống: {blanks:,}.</translation>
    </message>
    <message>
      <source>{name} at exactly {value}</source>
      <extracomment>analysis/checks/gaps.py</extracomment>
      <translation>{name} đúng bằng {value}</translation>
    </message>
    <message>
      <source>{name} forecast</source>
      <extracomment>views/forecast/tab.py</extracomment>
      <translation>{name} dự báo</translation>
    </message>
    <message>
      <source>{name} from {low} to {high}</source>
      <extracomment>analysis/checks/gaps.py</extracomment>
      <translation>{name} từ {low} đến {high}</translation>
    </message>
    <message>
      <source>{name} has so many words that only some were compared.</source>
      <extracomment>analysis/checks/words.py</extracomment>
      <translation>{name} có quá nhiều từ, nên chỉ một phần được so sánh.</translation>
    </message>
    <message>
      <source>{name} is</source>
      <extracomment>docks/rules/dialog.py</extracomment>
      <translation>{name} là</translation>
    </message>
    <message>
      <source>{name} is an unseen category</source>
      <extracomment>inference/inputs.py</extracomment>
      <translation>{name} là hạng mục chưa gặp</translation>
    </message>
    <message>
      <source>{name} is missing</source>
      <extracomment>inference/inputs.py</extracomment>
      <translation>thiếu {name}</translation>
    </message>
    <message>
      <source>{name} is out of range</source>
      <extracomment>inference/inputs.py</extracomment>
      <translation>{name} nằm ngoài miền</translation>
    </message>
    <message>
      <source>{name} last hour</source>
      <extracomment>series/wording.py</extracomment>
      <translation>{name} giờ trước</translation>
    </message>
    <message>
      <source>{name} last minute</source>
      <extracomment>series/wording.py</extracomment>
      <translation>{name} phút trước</translation>
    </message>
    <message>
      <source>{name} last month</source>
      <extracomment>series/wording.py</extracomment>
      <translation>{name} tháng trước</translation>
    </message>
    <message>
      <source>{name} last quarter</source>
      <extracomment>series/wording.py</extracomment>
      <translation>{name} quý trước</translation>
    </message>
    <message>
      <source>{name} last step</source>
      <extracomment>series/wording.py</extracomment>
      <translation>{name} bước trước</translation>
    </message>
    <message>
      <source>{name} last week</source>
      <extracomment>series/wording.py</extracomment>
      <translation>{name} tuần trước</translation>
    </message>
    <message>
      <source>{name} last working day</source>
      <extracomment>series/wording.py</extracomment>
      <translation>{name} ngày làm việc trước</translation>
    </message>
    <message>
      <source>{name} last year</source>
      <extracomment>series/wording.py</extracomment>
      <translation>{name} năm trước</translation>
    </message>
    <message>
      <source>{name} model</source>
      <extracomment>dialogs/export.py</extracomment>
      <translation>Mô hình {name}</translation>
    </message>
    <message>
      <source>{name} never falls below about {reached}, though its range goes to {end}.</source>
      <extracomment>analysis/checks/reach.py</extracomment>
      <translation>{name} không bao giờ xuống dưới khoảng {reached}, dù miền giá trị xuống tới {end}.</translation>
    </message>
    <message>
      <source>{name} never rises above about {reached}, though its range goes to {end}.</source>
      <extracomment>analysis/checks/reach.py</extracomment>
      <translation>{name} không bao giờ vượt quá khoảng {reached}, dù miền giá trị lên tới {end}.</translation>
    </message>
    <message>
      <source>{name} now</source>
      <extracomment>series/wording.py</extracomment>
      <translation>{name} hiện tại</translation>
    </message>
    <message>
      <source>{name} predicted</source>
      <extracomment>commands.py</extracomment>
      <translation>{name} dự đoán</translation>
    </message>
    <message>
      <source>{name} should never be above {bound}, but reaches {value}.</source>
      <extracomment>analysis/checks/facts.py</extracomment>
      <translation>{name} không được quá {bound}, nhưng lại lên tới {value}.</translation>
    </message>
    <message>
      <source>{name} should never be below {bound}, but reaches {value}.</source>
      <extracomment>analysis/checks/facts.py</extracomment>
      <translation>{name} không được dưới {bound}, nhưng lại xuống tới {value}.</translation>
    </message>
    <message>
      <source>{name} this hour</source>
      <extracomment>series/wording.py</extracomment>
      <translation>{name} giờ này</translation>
    </message>
    <message>
      <source>{name} this minute</source>
      <extracomment>series/wording.py</extracomment>
      <translation>{name} phút này</translation>
    </message>
    <message>
      <source>{name} this month</source>
      <extracomment>series/wording.py</extracomment>
      <translation>{name} tháng này</translation>
    </message>
    <message>
      <source>{name} this quarter</source>
      <extracomment>series/wording.py</extracomment>
      <translation>{name} quý này</translation>
    </message>
    <message>
      <source>{name} this week</source>
      <extracomment>series/wording.py</extracomment>
      <translation>{name} tuần này</translation>
    </message>
    <message>
      <source>{name} this year</source>
      <extracomment>series/wording.py</extracomment>
      <translation>{name} năm nay</translation>
    </message>
    <message>
      <source>{name} today</source>
      <extracomment>series/wording.py</extracomment>
      <translation>{name} hôm nay</translation>
    </message>
    <message>
      <source>{name} yesterday</source>
      <extracomment>series/wording.py</extracomment>
      <translation>{name} hôm qua</translation>
    </message>
    <message>
      <source>{name} {count} days ago</source>
      <extracomment>series/wording.py</extracomment>
      <translation>{name} {count} ngày trước</translation>
    </message>
    <message>
      <source>{name} {count} hours ago</source>
      <extracomment>series/wording.py</extracomment>
      <translation>{name} {count} giờ trước</translation>
    </message>
    <message>
      <source>{name} {count} minutes ago</source>
      <extracomment>series/wording.py</extracomment>
      <translation>{name} {count} phút trước</translation>
    </message>
    <message>
      <source>{name} {count} months ago</source>
      <extracomment>series/wording.py</extracomment>
      <translation>{name} {count} tháng trước</translation>
    </message>
    <message>
      <source>{name} {count} quarters ago</source>
      <extracomment>series/wording.py</extracomment>
      <translation>{name} {count} quý trước</translation>
    </message>
    <message>
      <source>{name} {count} steps ago</source>
      <extracomment>series/wording.py</extracomment>
      <translation>{name} {count} bước trước</translation>
    </message>
    <message>
      <source>{name} {count} weeks ago</source>
      <extracomment>series/wording.py</extracomment>
      <translation>{name} {count} tuần trước</translation>
    </message>
    <message>
      <source>{name} {count} working days ago</source>
      <extracomment>series/wording.py</extracomment>
      <translation>{name} {count} ngày làm việc trước</translation>
    </message>
    <message>
      <source>{name} {count} years ago</source>
      <extracomment>series/wording.py</extracomment>
      <translation>{name} {count} năm trước</translation>
    </message>
    <message>
      <source>{output} should fall with {name}, but rises from {first} to {second} as {name} goes from {start} to {end}.</source>
      <extracomment>analysis/checks/facts.py</extracomment>
      <translation>{output} lẽ ra phải giảm theo {name}, nhưng lại tăng từ {first} lên {second} khi {name} đi từ {start} đến {end}.</translation>
    </message>
    <message>
      <source>{output} should rise with {name}, but falls from {first} to {second} as {name} goes from {start} to {end}.</source>
      <extracomment>analysis/checks/facts.py</extracomment>
      <translation>{output} lẽ ra phải tăng theo {name}, nhưng lại giảm từ {first} xuống {second} khi {name} đi từ {start} đến {end}.</translation>
    </message>
    <message>
      <source>{reasons}, so {answer}</source>
      <extracomment>analysis/reasons.py</extracomment>
      <translation>{reasons}, nên {answer}</translation>
    </message>
    <message>
      <source>{rows:,} pasted rows were predicted.</source>
      <extracomment>views/predictions.py</extracomment>
      <translation>Đã dự đoán {rows:,} dòng vừa dán.</translation>
    </message>
    <message>
      <source>{rows:,} rows of “{file}” were predicted.</source>
      <extracomment>views/predictions.py</extracomment>
      <translation>Đã dự đoán {rows:,} dòng của “{file}”.</translation>
    </message>
    <message>
      <source>{rows} training rows lie there.</source>
      <extracomment>analysis/checks/gaps.py</extracomment>
      <translation>Có {rows} dòng huấn luyện ở đó.</translation>
    </message>
    <message>
      <source>{share:.0%} sure</source>
      <extracomment>views/try_it/tab.py</extracomment>
      <translation>chắc chắn {share:.0%}</translation>
    </message>
    <message>
      <source>{shown:,} of {rules}</source>
      <extracomment>docks/rules/dock.py</extracomment>
      <translation>{shown:,} trong {rules}</translation>
    </message>
    <message>
      <source>{state}: right on {figure} of {rows:,} unseen rows</source>
      <extracomment>status.py</extracomment>
      <translation>{state}: đúng {figure} trên {rows:,} dòng chưa gặp</translation>
    </message>
    <message>
      <source>{state}: typically off by {figure} on {rows:,} unseen rows</source>
      <extracomment>status.py</extracomment>
      <translation>{state}: thường lệch {figure} trên {rows:,} dòng chưa gặp</translation>
    </message>
    <message>
      <source>{steps} ahead</source>
      <extracomment>docks/forecast.py</extracomment>
      <translation>{steps} tới</translation>
    </message>
    <message>
      <source>{value:g} fixed</source>
      <extracomment>docks/fcm.py</extracomment>
      <translation>{value:g} cố định</translation>
    </message>
    <message>
      <source>{word} in {region}</source>
      <extracomment>series/wording.py</extracomment>
      <translation>{word} ở {region}</translation>
    </message>
    <message>
      <source>{word}, as only a weighted-average (TSK) output takes numbers</source>
      <extracomment>formats/rule_text/clauses.py</extracomment>
      <translation>{word}, vì chỉ đầu ra trung bình có trọng số (TSK) mới nhận số</translation>
    </message>
    <message>
      <source>“is” after “{name}”</source>
      <extracomment>formats/rule_text/reading.py</extracomment>
      <translation>“là” sau “{name}”</translation>
    </message>
    <message>
      <source>“{column}” mixes the signs {signs}. The amounts were not converted.</source>
      <extracomment>data/columns.py</extracomment>
      <translation>“{column}” lẫn các ký hiệu {signs}. Các số không được quy đổi.</translation>
    </message>
    <message>
      <source>“{column}” stays a column of numbers: they are not dates.</source>
      <extracomment>data/columns.py</extracomment>
      <translation>“{column}” vẫn là cột số: chúng không phải là ngày.</translation>
    </message>
    <message>
      <source>“{column}” was read as labels, since {count} of its cells are not numbers, such as “{value}” in row {row}.</source>
      <extracomment>data/columns.py</extracomment>
      <translation>“{column}” được đọc là hạng mục, vì có {count} ô không phải là số, như “{value}” ở dòng {row}.</translation>
    </message>
    <message>
      <source>“{encoding}” is not a known encoding. Try utf-8 or cp1252.</source>
      <extracomment>data/reading.py</extracomment>
      <translation>Không có bảng mã “{encoding}”. Hãy thử utf-8 hoặc cp1252.</translation>
    </message>
    <message>
      <source>“{file}” already exists. Replace it?</source>
      <extracomment>dialogs/asking.py</extracomment>
      <translation>“{file}” đã có sẵn. Thay thế tệp này?</translation>
    </message>
    <message>
      <source>“{file}” cannot be saved: end the name with .csv or .xlsx.</source>
      <extracomment>data/writing.py</extracomment>
      <translation>Không lưu được “{file}”: tên phải có đuôi .csv hoặc .xlsx.</translation>
    </message>
    <message>
      <source>“{file}” could not be opened: {reason}.</source>
      <extracomment>files.py</extracomment>
      <translation>Không mở được “{file}”: {reason}.</translation>
    </message>
    <message>
      <source>“{file}” could not be read as a workbook. It may be damaged, or locked with a password. Open it in your spreadsheet program and save a new copy without one.</source>
      <extracomment>data/workbooks.py</extracomment>
      <translation>Không đọc được sổ tính “{file}”. Tệp có thể bị hỏng hoặc có mật khẩu. Hãy mở nó bằng chương trình bảng tính và lưu một bản mới không có mật khẩu.</translation>
    </message>
    <message>
      <source>“{file}” could not be saved: {reason}. Any earlier file of that name is unchanged.</source>
      <extracomment>files.py</extracomment>
      <translation>Không lưu được “{file}”: {reason}. Tệp cũ cùng tên, nếu có, vẫn còn nguyên.</translation>
    </message>
    <message>
      <source>“{file}” has a row of names but no rows of data below it.</source>
      <extracomment>data/reading.py</extracomment>
      <translation>“{file}” có dòng tên nhưng không có dòng dữ liệu nào bên dưới.</translation>
    </message>
    <message>
      <source>“{file}” has changed since the project was saved.</source>
      <extracomment>jobs/opening.py</extracomment>
      <translation>“{file}” đã thay đổi từ khi lưu dự án.</translation>
    </message>
    <message>
      <source>“{file}” has more than {limit} columns, which is the limit. Delete those that you do not need.</source>
      <extracomment>data/limits.py</extracomment>
      <translation>“{file}” vượt giới hạn {limit} cột. Hãy xóa các cột không cần.</translation>
    </message>
    <message>
      <source>“{file}” has more than {limit} lines, the most that a model file can have.</source>
      <extracomment>formats/model_files/loading.py</extracomment>
      <translation>“{file}” có hơn {limit} dòng, mức tối đa cho tệp mô hình.</translation>
    </message>
    <message>
      <source>“{file}” has more than {limit} rows, which is the limit. Save a part of it and open that.</source>
      <extracomment>data/limits.py</extracomment>
      <translation>“{file}” vượt giới hạn {limit} dòng. Hãy lưu một phần của tệp rồi mở phần đó.</translation>
    </message>
    <message>
      <source>“{file}” has no sheet named “{sheet}”. Its sheets are: {sheets}.</source>
      <extracomment>data/workbooks.py</extracomment>
      <translation>“{file}” không có trang tính “{sheet}”. Các trang tính là: {sheets}.</translation>
    </message>
    <message>
      <source>“{file}” holds more than {limit} MB when unpacked, which is the limit. Save a part of it and open that.</source>
      <extracomment>data/limits.py</extracomment>
      <translation>“{file}” vượt giới hạn {limit} MB sau khi giải nén. Hãy lưu một phần của tệp rồi mở phần đó.</translation>
    </message>
    <message>
      <source>“{file}” holds no rules yet. Learn some first.</source>
      <extracomment>jobs/opening.py</extracomment>
      <translation>“{file}” chưa có luật nào. Hãy học luật trước.</translation>
    </message>
    <message>
      <source>“{file}” is a file that is being read from. Choose another name, so that it is not lost.</source>
      <extracomment>files.py</extracomment>
      <translation>“{file}” là tệp đang được đọc. Hãy chọn tên khác để không mất tệp đó.</translation>
    </message>
    <message>
      <source>“{file}” is damaged, or is not a Fuzzyloom project. Try an earlier copy of it.</source>
      <extracomment>formats/project_file.py</extracomment>
      <translation>“{file}” bị hỏng hoặc không phải dự án Fuzzyloom. Hãy thử một bản cũ hơn.</translation>
    </message>
    <message>
      <source>“{file}” is empty. Choose a file that holds a table.</source>
      <extracomment>data/limits.py</extracomment>
      <translation>“{file}” trống. Hãy chọn tệp có chứa bảng.</translation>
    </message>
    <message>
      <source>“{file}” is larger than {limit} MB, the most that a model file can be.</source>
      <extracomment>formats/model_files/loading.py</extracomment>
      <translation>“{file}” lớn hơn {limit} MB, mức tối đa cho tệp mô hình.</translation>
    </message>
    <message>
      <source>“{file}” is not a table. Choose a CSV file or a workbook (xlsx, xls or ods) that has one column for each quantity and one row for each case.</source>
      <extracomment>data/limits.py</extracomment>
      <translation>“{file}” không phải là bảng. Hãy chọn tệp CSV hoặc sổ tính (xlsx, xls, ods) có mỗi đại lượng một cột và mỗi trường hợp một dòng.</translation>
    </message>
    <message>
      <source>“{file}” is not a text file, so it cannot be a model in this format.</source>
      <extracomment>formats/model_files/loading.py</extracomment>
      <translation>“{file}” không phải tệp văn bản, nên không thể là mô hình ở định dạng này.</translation>
    </message>
    <message>
      <source>“{file}” is not text in the encoding {encoding}. Choose another, or save the file as “CSV UTF-8”.</source>
      <extracomment>data/reading.py</extracomment>
      <translation>“{file}” không phải văn bản theo bảng mã {encoding}. Hãy chọn bảng mã khác, hoặc lưu tệp dạng “CSV UTF-8”.</translation>
    </message>
    <message>
      <source>“{file}” is too large. The limits are {model} MB of models and {data} MB of included data.</source>
      <extracomment>formats/project_file.py</extracomment>
      <translation>“{file}” quá lớn. Giới hạn là {model} MB mô hình và {data} MB dữ liệu kèm theo.</translation>
    </message>
    <message>
      <source>“{file}” spreads over more than {limit} cells, which is the limit for a workbook. Delete stray cells far from the table, or save it as CSV.</source>
      <extracomment>data/extent.py</extracomment>
      <translation>“{file}” trải ra hơn {limit} ô, vượt giới hạn cho sổ tính. Hãy xóa các ô lạc ở xa bảng, hoặc lưu thành CSV.</translation>
    </message>
    <message>
      <source>“{file}” was saved by a newer Fuzzyloom. Install the latest version to open it.</source>
      <extracomment>formats/project_file.py</extracomment>
      <translation>“{file}” được lưu bằng Fuzzyloom mới hơn. Hãy cài phiên bản mới nhất để mở.</translation>
    </message>
    <message>
      <source>“{file}”, line {line}: {cause}</source>
      <extracomment>formats/model_files/loading.py</extracomment>
      <translation>“{file}”, dòng {line}: {cause}</translation>
    </message>
    <message>
      <source>“{label}” must be between {low} and {high}.</source>
      <extracomment>settings.py</extracomment>
      <translation>“{label}” phải từ {low} đến {high}.</translation>
    </message>
    <message>
      <source>“{label}” must be one of: {choices}.</source>
      <extracomment>settings.py</extracomment>
      <translation>“{label}” phải là một trong: {choices}.</translation>
    </message>
    <message>
      <source>“{name}” becomes one output for each class, with its share. The largest wins.</source>
      <extracomment>formats/model_files/flattening.py</extracomment>
      <translation>“{name}” trở thành mỗi lớp một đầu ra, kèm tỉ lệ của lớp đó. Lớp có tỉ lệ lớn nhất được chọn.</translation>
    </message>
    <message>
      <source>“{name}” can have at most {limit} words.</source>
      <extracomment>formats/model_files/draft.py</extracomment>
      <translation>“{name}” chỉ được có tối đa {limit} từ.</translation>
    </message>
    <message>
      <source>“{name}” cannot be used: it has the same value in every row.</source>
      <extracomment>data/roles.py</extracomment>
      <translation>Không dùng được “{name}”: mọi dòng có cùng một giá trị.</translation>
    </message>
    <message>
      <source>“{name}” cannot be used: it holds names or notes that rarely repeat.</source>
      <extracomment>data/roles.py</extracomment>
      <translation>Không dùng được “{name}”: cột này chứa tên hoặc ghi chú ít lặp lại.</translation>
    </message>
    <message>
      <source>“{name}” cannot be used: it is empty.</source>
      <extracomment>data/roles.py</extracomment>
      <translation>Không dùng được “{name}”: cột này trống.</translation>
    </message>
    <message>
      <source>“{name}” cannot tell the time: that takes another column, of dates or numbers.</source>
      <extracomment>series/timing.py</extracomment>
      <translation>“{name}” không dùng làm thời gian được: cần một cột khác, chứa ngày tháng hoặc số.</translation>
    </message>
    <message>
      <source>“{name}” does not hold numbers, so a forecast cannot use it.</source>
      <extracomment>series/history.py</extracomment>
      <translation>“{name}” không chứa số, nên không dùng để dự báo được.</translation>
    </message>
    <message>
      <source>“{name}” has no word “{word}”.</source>
      <extracomment>formats/model_files/fis_reading.py</extracomment>
      <translation>“{name}” không có từ “{word}”.</translation>
    </message>
    <message>
      <source>“{name}” has the same value at every time, so there is nothing to forecast.</source>
      <extracomment>jobs/forecast_learning.py</extracomment>
      <translation>“{name}” có cùng một giá trị ở mọi thời điểm, nên không có gì để dự báo.</translation>
    </message>
    <message>
      <source>“{name}” has the same value in every row to learn from, so there is nothing to learn.</source>
      <extracomment>data/dataset.py</extracomment>
      <translation>“{name}” có cùng một giá trị ở mọi dòng huấn luyện, nên không có gì để học.</translation>
    </message>
    <message>
      <source>“{name}” has too few different values to test on. Rows need at least three groups.</source>
      <extracomment>jobs/division.py</extracomment>
      <translation>“{name}” có quá ít giá trị khác nhau để kiểm thử. Các dòng cần ít nhất ba nhóm.</translation>
    </message>
    <message>
      <source>“{name}” has too few values in a row to learn from.</source>
      <extracomment>series/fitting.py</extracomment>
      <translation>“{name}” có quá ít giá trị liên tiếp để học.</translation>
    </message>
    <message>
      <source>“{name}” has too many blank cells to forecast.</source>
      <extracomment>series/history.py</extracomment>
      <translation>“{name}” có quá nhiều ô trống để dự báo.</translation>
    </message>
    <message>
      <source>“{name}” has values of zero or less, which have no logarithm.</source>
      <extracomment>series/choosing.py</extracomment>
      <translation>“{name}” có giá trị không dương, nên không lấy lôgarit được.</translation>
    </message>
    <message>
      <source>“{name}” has {count} different values. Rules can tell at most {limit} classes apart.</source>
      <extracomment>data/dataset.py</extracomment>
      <translation>“{name}” có {count} giá trị khác nhau. Luật chỉ phân biệt được tối đa {limit} lớp.</translation>
    </message>
    <message>
      <source>“{name}” holds categories, so a formula cannot use it.</source>
      <extracomment>formats/rule_text/formulas.py</extracomment>
      <translation>“{name}” chứa hạng mục nên không dùng được trong công thức.</translation>
    </message>
    <message>
      <source>“{name}” holds categories, so nothing can rise or fall with it.</source>
      <extracomment>learning/knowledge/objections.py</extracomment>
      <translation>“{name}” chứa hạng mục, nên không gì tăng hay giảm theo nó được.</translation>
    </message>
    <message>
      <source>“{name}” holds dates. They are no input, but they put the rows in order.</source>
      <extracomment>data/roles.py</extracomment>
      <translation>“{name}” chứa ngày tháng. Chúng không phải đầu vào, mà dùng để xếp thứ tự các dòng.</translation>
    </message>
    <message>
      <source>“{name}” holds numbers in one of the table and your model, and categories in the other.</source>
      <extracomment>learning/knowledge/frame.py</extracomment>
      <translation>Giữa bảng và mô hình của bạn, “{name}” một bên là số, một bên là hạng mục.</translation>
    </message>
    <message>
      <source>“{name}” holds {value}, far beyond its other values: it may be a typing error. Rows with such a number are left out of learning ({count}).</source>
      <extracomment>learning/scaling.py</extracomment>
      <translation>“{name}” có giá trị {value}, khác xa các giá trị còn lại: có thể do gõ nhầm. Các dòng có số như vậy không được dùng để học ({count}).</translation>
    </message>
    <message>
      <source>“{name}” is a Tsukamoto output, a kind that Fuzzyloom does not have.</source>
      <extracomment>formats/model_files/variables.py</extracomment>
      <translation>“{name}” là đầu ra Tsukamoto, kiểu mà Fuzzyloom không có.</translation>
    </message>
    <message>
      <source>“{name}” is a class, so it cannot rise, fall or have bounds.</source>
      <extracomment>learning/knowledge/objections.py</extracomment>
      <translation>“{name}” là lớp, nên không thể tăng, giảm hay có cận.</translation>
    </message>
    <message>
      <source>“{name}” is an input, so it belongs before THEN.</source>
      <extracomment>formats/rule_text/reading.py</extracomment>
      <translation>“{name}” là đầu vào nên phải đứng trước THÌ.</translation>
    </message>
    <message>
      <source>“{name}” is an output, so it belongs after THEN.</source>
      <extracomment>formats/rule_text/reading.py</extracomment>
      <translation>“{name}” là đầu ra nên phải đứng sau THÌ.</translation>
    </message>
    <message>
      <source>“{name}” is ignored: it looks like a row number or ID.</source>
      <extracomment>data/roles.py</extracomment>
      <translation>“{name}” bị bỏ qua: nó có vẻ là số thứ tự hoặc mã số.</translation>
    </message>
    <message>
      <source>“{name}” is in this rule twice. Name it once, and join its words with “or”.</source>
      <extracomment>formats/rule_text/reading.py</extracomment>
      <translation>“{name}” có hai lần trong luật này. Hãy nêu một lần và nối các từ bằng “hoặc”.</translation>
    </message>
    <message>
      <source>“{name}” is in {own} in your model, but in {unit} in the table.</source>
      <extracomment>learning/knowledge/frame.py</extracomment>
      <translation>“{name}” tính bằng {own} trong mô hình của bạn, nhưng bằng {unit} trong bảng.</translation>
    </message>
    <message>
      <source>“{name}” is in {unit}, but the model takes {expected}. Convert its numbers, and try again.</source>
      <extracomment>model/units.py</extracomment>
      <translation>“{name}” tính bằng {unit}, nhưng mô hình dùng {expected}. Hãy đổi đơn vị các số trong cột rồi thử lại.</translation>
    </message>
    <message>
      <source>“{name}” is kept. The Models tab compares it with later ones.</source>
      <extracomment>actions.py</extracomment>
      <translation>Đã giữ “{name}”. Thẻ Mô hình sẽ so sánh nó với các mô hình sau.</translation>
    </message>
    <message>
      <source>“{name}” is left out: it does not vary in the rows to learn from.</source>
      <extracomment>data/dataset.py</extracomment>
      <translation>“{name}” bị bỏ ra: nó không thay đổi trong các dòng huấn luyện.</translation>
    </message>
    <message>
      <source>“{name}” is left out: it is not one of your variables.</source>
      <extracomment>learning/knowledge/frame.py</extracomment>
      <translation>“{name}” bị bỏ ra: nó không phải là biến của bạn.</translation>
    </message>
    <message>
      <source>“{name}” is marked as known ahead, but the table gives it for {count} of the {horizon} steps to forecast. Add rows for them, with “{target}” blank, or forecast less far.</source>
      <extracomment>jobs/forecasting.py</extracomment>
      <translation>“{name}” được chọn là biết trước, nhưng bảng chỉ có nó cho {count} trong {horizon} bước cần dự báo. Hãy thêm dòng cho các bước đó và để trống “{target}”, hoặc dự báo gần hơn.</translation>
    </message>
    <message>
      <source>“{name}” is nearly a copy of “{target}”. If it is not known until the answer is, leave it out: the accuracy would be too good to be true.</source>
      <extracomment>analysis/leaks.py</extracomment>
      <translation>“{name}” gần như là bản sao của “{target}”. Nếu chỉ biết nó khi đã có kết quả, hãy bỏ nó ra: độ chính xác sẽ cao một cách giả tạo.</translation>
    </message>
    <message>
      <source>“{name}” is not an input.</source>
      <extracomment>formats/model_files/building.py</extracomment>
      <translation>“{name}” không phải là đầu vào.</translation>
    </message>
    <message>
      <source>“{name}” is not an output.</source>
      <extracomment>formats/model_files/fcl_reading.py</extracomment>
      <translation>“{name}” không phải là đầu ra.</translation>
    </message>
    <message>
      <source>“{name}” is not held to its range. To get the same answers, limit them to between {low} and {high} afterwards.</source>
      <extracomment>formats/model_files/flattening.py</extracomment>
      <translation>“{name}” không được giữ trong miền giá trị. Để có cùng kết quả, sau đó hãy giới hạn nó từ {low} đến {high}.</translation>
    </message>
    <message>
      <source>“{name}” is read from the highest point of its sets. This format can find that point only when the sets have simple shapes and are joined by maximum. A centroid can be exported.</source>
      <extracomment>formats/program/support.py</extracomment>
      <translation>“{name}” được lấy từ điểm cao nhất của các tập. Định dạng này chỉ tìm được điểm đó khi các tập có hình đơn giản và gộp bằng cực đại. Trọng tâm thì xuất được.</translation>
    </message>
    <message>
      <source>“{name}” is too short for lags or a season that long. Choose shorter ones.</source>
      <extracomment>series/choosing.py</extracomment>
      <translation>“{name}” quá ngắn so với độ trễ hoặc mùa dài như vậy. Hãy chọn ngắn hơn.</translation>
    </message>
    <message>
      <source>“{name}” is too short to forecast: it has {count} values, and needs at least {least}.</source>
      <extracomment>series/history.py</extracomment>
      <translation>“{name}” quá ngắn để dự báo: có {count} giá trị, nhưng cần ít nhất {least}.</translation>
    </message>
    <message>
      <source>“{name}” is weighted, yet its words are shapes, so each stands for the value at its peak. The program that wrote the file may give other answers.</source>
      <extracomment>formats/model_files/variables.py</extracomment>
      <translation>“{name}” tính theo trọng số nhưng các từ lại là hình, nên mỗi từ đại diện cho giá trị tại đỉnh của nó. Chương trình đã ghi tệp có thể cho kết quả khác.</translation>
    </message>
    <message>
      <source>“{name}” needs a number, but row {row} holds “{value}”.</source>
      <extracomment>inference/inputs.py</extracomment>
      <translation>“{name}” cần một số, nhưng dòng {row} chứa “{value}”.</translation>
    </message>
    <message>
      <source>“{name}” no longer holds dates or numbers.</source>
      <extracomment>series/timing.py</extracomment>
      <translation>“{name}” không còn chứa ngày tháng hay số.</translation>
    </message>
    <message>
      <source>“{name}” was given the word “{word}”, to say what this rule says.</source>
      <extracomment>formats/model_files/rewriting.py</extracomment>
      <translation>“{name}” được thêm từ “{word}” để diễn đạt luật này.</translation>
    </message>
    <message>
      <source>“{name}” was switched off in the file. Here it is on.</source>
      <extracomment>formats/model_files/fll_reading.py</extracomment>
      <translation>“{name}” bị tắt trong tệp. Ở đây nó được bật.</translation>
    </message>
    <message>
      <source>“{separator}” cannot separate cells. Give one character, such as a comma or a semicolon.</source>
      <extracomment>data/delimited.py</extracomment>
      <translation>“{separator}” không dùng để phân cách ô được. Hãy cho một ký tự, như dấu phẩy hoặc dấu chấm phẩy.</translation>
    </message>
    <message>
      <source>“{text}” is not a number.</source>
      <extracomment>formats/model_files/draft.py</extracomment>
      <translation>“{text}” không phải là số.</translation>
    </message>
    <message>
      <source>“{text}” is not a sum of inputs times numbers, the only kind of formula that Fuzzyloom has.</source>
      <extracomment>formats/model_files/formulas.py</extracomment>
      <translation>“{text}” không phải là tổng các đầu vào nhân với số, kiểu công thức duy nhất của Fuzzyloom.</translation>
    </message>
    <message>
      <source>“{text}” is not understood, and was ignored.</source>
      <extracomment>formats/model_files/draft.py</extracomment>
      <translation>Không hiểu “{text}” nên đã bỏ qua.</translation>
    </message>
    <message>
      <source>“{text}” was not expected here.</source>
      <extracomment>formats/model_files/draft.py</extracomment>
      <translation>“{text}” không được đứng ở đây.</translation>
    </message>
    <message>
      <source>“{words}” runs from {left:.3f} to {right:.3f}, and counts as {value:.3f}.</source>
      <extracomment>plots/truths.py</extracomment>
      <translation>“{words}” trải từ {left:.3f} đến {right:.3f} và được tính là {value:.3f}.</translation>
    </message>
    <message>
      <source>“{word}” had no width, and is now a single value.</source>
      <extracomment>formats/model_files/shapes.py</extracomment>
      <translation>“{word}” không có độ rộng, nay là một điểm đơn.</translation>
    </message>
    <message>
      <source>“{word}” is a formula, which only a weighted output can have.</source>
      <extracomment>formats/model_files/variables.py</extracomment>
      <translation>“{word}” là công thức, mà chỉ đầu ra tính theo trọng số mới được có.</translation>
    </message>
    <message>
      <source>“{word}” needs two or more points, each with a grade from 0 to 1.</source>
      <extracomment>model/sets.py</extracomment>
      <translation>“{word}” cần ít nhất hai điểm, mỗi điểm có độ thuộc từ 0 đến 1.</translation>
    </message>
    <message>
      <source>“{word}” needs {count} ordinary numbers.</source>
      <extracomment>model/sets.py</extracomment>
      <translation>“{word}” cần {count} số hữu hạn.</translation>
    </message>
    <message>
      <source>“{word}” would pass a neighbour. Move that one first, or unlink them.</source>
      <extracomment>model/word_edits.py</extracomment>
      <translation>“{word}” sẽ vượt qua từ kề. Hãy dời từ kề trước, hoặc bỏ chọn “Từ kề dời theo”.</translation>
    </message>
  </context>
  <context>
    <name>QAbstractFileIconProvider</name>
    <message>
      <source>Drive</source>
      <translation>Ổ đĩa</translation>
    </message>
    <message>
      <source>File</source>
      <translation>Tệp</translation>
    </message>
    <message>
      <source>File Folder</source>
      <translation>Thư mục</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>Thư mục</translation>
    </message>
    <message>
      <source>Shortcut</source>
      <translation>Lối tắt</translation>
    </message>
    <message>
      <source>Unknown</source>
      <translation>Không rõ</translation>
    </message>
  </context>
  <context>
    <name>QAbstractSpinBox</name>
    <message>
      <source>&amp;Select All</source>
      <translation>&amp;Chọn tất cả</translation>
    </message>
    <message>
      <source>&amp;Step up</source>
      <translation>Tă&amp;ng</translation>
    </message>
    <message>
      <source>Step &amp;down</source>
      <translation>&amp;Giảm</translation>
    </message>
  </context>
  <context>
    <name>QDialogButtonBox</name>
    <message>
      <source>OK</source>
      <translation>Đồng ý</translation>
    </message>
  </context>
  <context>
    <name>QDockWidget</name>
    <message>
      <source>Close</source>
      <translation>Đóng</translation>
    </message>
    <message>
      <source>Closes the dock widget</source>
      <translation>Đóng khung này</translation>
    </message>
    <message>
      <source>Float</source>
      <translation>Tách ra</translation>
    </message>
    <message>
      <source>Undocks and re-attaches the dock widget</source>
      <translation>Tách khung này ra hoặc gắn lại</translation>
    </message>
  </context>
  <context>
    <name>QFileDialog</name>
    <message>
      <source>%1
Directory not found.
Please verify the correct directory name was given.</source>
      <translation>%1
Không tìm thấy thư mục.
Hãy xem lại tên thư mục.</translation>
    </message>
    <message>
      <source>%1
File not found.
Please verify the correct file name was given.</source>
      <translation>%1
Không tìm thấy tệp.
Hãy xem lại tên tệp.</translation>
    </message>
    <message>
      <source>%1 already exists.
Do you want to replace it?</source>
      <translation>%1 đã có sẵn.
Thay thế tệp này?</translation>
    </message>
    <message>
      <source>&amp;Choose</source>
      <translation>&amp;Chọn</translation>
    </message>
    <message>
      <source>&amp;Delete</source>
      <translation>&amp;Xóa</translation>
    </message>
    <message>
      <source>&amp;Look in:</source>
      <translation>Tìm t&amp;rong:</translation>
    </message>
    <message>
      <source>&amp;New Folder</source>
      <translation>Thư mục &amp;mới</translation>
    </message>
    <message>
      <source>&amp;Open</source>
      <translation>&amp;Mở</translation>
    </message>
    <message>
      <source>&amp;Rename</source>
      <translation>Đổi &amp;tên</translation>
    </message>
    <message>
      <source>&amp;Save</source>
      <translation>&amp;Lưu</translation>
    </message>
    <message>
      <source>'%1' is write protected.
Do you want to delete it anyway?</source>
      <translation>“%1” chỉ cho phép đọc.
Bạn vẫn muốn xóa?</translation>
    </message>
    <message>
      <source>All Files (*)</source>
      <translation>Mọi tệp (*)</translation>
    </message>
    <message>
      <source>Are you sure you want to delete '%1'?</source>
      <translation>Bạn có chắc muốn xóa “%1”?</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Lùi</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Hủy</translation>
    </message>
    <message>
      <source>Change to detail view mode</source>
      <translation>Chuyển sang dạng chi tiết</translation>
    </message>
    <message>
      <source>Change to list view mode</source>
      <translation>Chuyển sang dạng danh sách</translation>
    </message>
    <message>
      <source>Could not delete directory.</source>
      <translation>Không xóa được thư mục.</translation>
    </message>
    <message>
      <source>Create New Folder</source>
      <translation>Tạo thư mục mới</translation>
    </message>
    <message>
      <source>Create a New Folder</source>
      <translation>Tạo thư mục mới</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Xóa</translation>
    </message>
    <message>
      <source>Detail View</source>
      <translation>Dạng chi tiết</translation>
    </message>
    <message>
      <source>Directory:</source>
      <translation>Thư mục:</translation>
    </message>
    <message>
      <source>File &amp;name:</source>
      <translation>&amp;Tên tệp:</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>Các tệp</translation>
    </message>
    <message>
      <source>Files of &amp;type:</source>
      <translation>L&amp;oại tệp:</translation>
    </message>
    <message>
      <source>Files of type:</source>
      <translation>Loại tệp:</translation>
    </message>
    <message>
      <source>Forward</source>
      <translation>Tiến</translation>
    </message>
    <message>
      <source>Go back</source>
      <translation>Lùi lại</translation>
    </message>
    <message>
      <source>Go forward</source>
      <translation>Tiến tới</translation>
    </message>
    <message>
      <source>Go to the parent directory</source>
      <translation>Lên thư mục cha</translation>
    </message>
    <message>
      <source>List View</source>
      <translation>Dạng danh sách</translation>
    </message>
    <message>
      <source>List of places and bookmarks</source>
      <translation>Các vị trí và dấu trang</translation>
    </message>
    <message>
      <source>Look in:</source>
      <translation>Tìm trong:</translation>
    </message>
    <message>
      <source>New Folder</source>
      <translation>Thư mục mới</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Mở</translation>
    </message>
    <message>
      <source>Parent Directory</source>
      <translation>Thư mục cha</translation>
    </message>
    <message>
      <source>Recent Places</source>
      <translation>Vị trí gần đây</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Gỡ bỏ</translation>
    </message>
    <message>
      <source>Save As</source>
      <translation>Lưu thành</translation>
    </message>
    <message>
      <source>Show </source>
      <translation>Hiện </translation>
    </message>
    <message>
      <source>Show &amp;hidden files</source>
      <translation>&amp;Hiện tệp ẩn</translation>
    </message>
    <message>
      <source>Sidebar</source>
      <translation>Thanh bên</translation>
    </message>
  </context>
  <context>
    <name>QFileSystemModel</name>
    <message>
      <source>Computer</source>
      <translation>Máy tính</translation>
    </message>
    <message>
      <source>Date Modified</source>
      <translation>Ngày sửa</translation>
    </message>
    <message>
      <source>My Computer</source>
      <translation>Máy tính</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Tên</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Cỡ</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>Loại</translation>
    </message>
  </context>
  <context>
    <name>QGnomeTheme</name>
    <message>
      <source>&amp;Cancel</source>
      <translation>&amp;Hủy</translation>
    </message>
    <message>
      <source>&amp;Close</source>
      <translation>Đó&amp;ng</translation>
    </message>
    <message>
      <source>&amp;OK</source>
      <translation>Đồn&amp;g ý</translation>
    </message>
    <message>
      <source>&amp;Save</source>
      <translation>&amp;Lưu</translation>
    </message>
    <message>
      <source>Close without Saving</source>
      <translation>Đóng và không lưu</translation>
    </message>
  </context>
  <context>
    <name>QLineEdit</name>
    <message>
      <source>&amp;Copy</source>
      <translation>&amp;Sao chép</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>&amp;Dán</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Làm lại</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Hoàn tác</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>Cắ&amp;t</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Xóa</translation>
    </message>
    <message>
      <source>Select All</source>
      <translation>Chọn tất cả</translation>
    </message>
  </context>
  <context>
    <name>QMessageBox</name>
    <message>
      <source>Hide Details...</source>
      <translation>Ẩn chi tiết…</translation>
    </message>
    <message>
      <source>Show Details...</source>
      <translation>Hiện chi tiết…</translation>
    </message>
  </context>
  <context>
    <name>QPlatformTheme</name>
    <message>
      <source>&amp;No</source>
      <translation>&amp;Không</translation>
    </message>
    <message>
      <source>&amp;Yes</source>
      <translation>&amp;Có</translation>
    </message>
    <message>
      <source>Apply</source>
      <translation>Áp dụng</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Hủy</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Đóng</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>Bỏ đi</translation>
    </message>
    <message>
      <source>Help</source>
      <translation>Trợ giúp</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>Đồng ý</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Mở</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>Đặt lại</translation>
    </message>
    <message>
      <source>Restore Defaults</source>
      <translation>Về mặc định</translation>
    </message>
    <message>
      <source>Retry</source>
      <translation>Thử lại</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Lưu</translation>
    </message>
  </context>
  <context>
    <name>QScrollBar</name>
    <message>
      <source>Bottom</source>
      <translation>Cuối</translation>
    </message>
    <message>
      <source>Left edge</source>
      <translation>Mép trái</translation>
    </message>
    <message>
      <source>Page down</source>
      <translation>Xuống một trang</translation>
    </message>
    <message>
      <source>Page left</source>
      <translation>Sang trang trái</translation>
    </message>
    <message>
      <source>Page right</source>
      <translation>Sang trang phải</translation>
    </message>
    <message>
      <source>Page up</source>
      <translation>Lên một trang</translation>
    </message>
    <message>
      <source>Right edge</source>
      <translation>Mép phải</translation>
    </message>
    <message>
      <source>Scroll down</source>
      <translation>Cuộn xuống</translation>
    </message>
    <message>
      <source>Scroll here</source>
      <translation>Cuộn tới đây</translation>
    </message>
    <message>
      <source>Scroll left</source>
      <translation>Cuộn sang trái</translation>
    </message>
    <message>
      <source>Scroll right</source>
      <translation>Cuộn sang phải</translation>
    </message>
    <message>
      <source>Scroll up</source>
      <translation>Cuộn lên</translation>
    </message>
    <message>
      <source>Top</source>
      <translation>Đầu</translation>
    </message>
  </context>
  <context>
    <name>QTabBar</name>
    <message>
      <source>Scroll Left</source>
      <translation>Cuộn sang trái</translation>
    </message>
    <message>
      <source>Scroll Right</source>
      <translation>Cuộn sang phải</translation>
    </message>
  </context>
  <context>
    <name>QUndoStack</name>
    <message>
      <source>Redo</source>
      <translation>Làm lại</translation>
    </message>
    <message>
      <source>Redo %1</source>
      <translation>Làm lại: %1</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Hoàn tác</translation>
    </message>
    <message>
      <source>Undo %1</source>
      <translation>Hoàn tác: %1</translation>
    </message>
  </context>
  <context>
    <name>QWidgetTextControl</name>
    <message>
      <source>&amp;Copy</source>
      <translation>&amp;Sao chép</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>&amp;Dán</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Làm lại</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Hoàn tác</translation>
    </message>
    <message>
      <source>Copy &amp;Link Location</source>
      <translation>Sao chép liên &amp;kết</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>Cắ&amp;t</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Xóa</translation>
    </message>
    <message>
      <source>Select All</source>
      <translation>Chọn tất cả</translation>
    </message>
  </context>
</TS>
